// Checks the styles against the oldest browsers that the README names.
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        browsers: ["chrome 112", "firefox 113", "safari 16.4", "ios_saf 16.4"],
        // "Partial" is said of a whole family, such as columns, whichever member a rule uses.
        ignorePartialSupport: true,
        ignore: [
          "css-scrollbar", // Without it, a scroll bar just keeps its usual look.
          "css-touch-action", // Only Safari on a Mac lacks it, and a Mac has no touch screen.
        ],
      },
    ],
    "declaration-property-value-allowed-list": [
      { "text-decoration": ["none", "underline", "overline", "line-through", "inherit"] },
      { message: "Safari drops a text-decoration with a thickness, style or color: use longhands" },
    ],
  },
};
