// Chooses the language, and translates what Python does not write: index.html and the start's
// messages. simon_site/build/messages.py finds those texts by the same rules.
// It is written in old JavaScript, so that an old browser can still say that it is too old.
var language = (function () {
  "use strict";

  var ATTRIBUTES = ["aria-label", "placeholder", "title"];
  var PLACEHOLDER = /\{(\w+)\}/g;
  var UP_TO_REGION = /^[a-z]{2,3}(-[a-z]{4})?-([a-z]{2}|\d{3})\b/i;

  var root = document.documentElement;
  var catalogs = JSON.parse(document.getElementById("languages").text);
  var codes = Object.keys(catalogs);
  var browserTags = [].concat(navigator.languages || [], navigator.language || []);
  var spoken = "en"; // Not read from `lang`, which a page translator may change.
  var writers = []; // Each puts one of the page's own texts into the present language.

  function isHere(code) {
    return codes.indexOf(code) >= 0;
  }

  /** The code of the language here that fits a tag best, if any does. */
  function lookUp(tag) {
    var base = tag.split("-")[0];
    // Intl is slow to wake, so it is asked only if a file names a script or a region.
    var hasVariants = codes.some(function (code) {
      return code.indexOf(base + "-") === 0;
    });
    return [tag].concat(hasVariants ? variants(tag) : [], base).filter(isHere)[0];
  }

  /** A browser asks for zh-TW where the file is zh-Hant, so fill in what a tag leaves unsaid. */
  function variants(tag) {
    try {
      var full = new Intl.Locale(tag).maximize();
      return [full.baseName, full.language + "-" + full.region, full.language + "-" + full.script];
    } catch (error) {
      return []; // The tag is malformed, or the browser is too old.
    }
  }

  /** The player's choice, or else the first of the browser's languages that is here. */
  function choose(setting) {
    return [setting].concat(browserTags, "en").map(lookUp).filter(isHere)[0];
  }

  /** Whose dates and numbers to write: the browser's region for this language, if it has one. */
  function localeOf(code) {
    var tag = browserTags.filter(function (tag) {
      return UP_TO_REGION.test(tag) && lookUp(tag) === code;
    })[0];
    return tag ? UP_TO_REGION.exec(tag)[0] : catalogs[code].locale;
  }

  function storedSetting() {
    try {
      var key = root.getAttribute("data-storage") + "settings";
      return JSON.parse(localStorage.getItem(key)).reduce(function (value, setting) {
        return setting.name === "language" ? String(setting.value) : value;
      }, "");
    } catch (error) {
      return ""; // There are none, or storage is blocked or damaged.
    }
  }

  /** A message in the present language. A placeholder that is given no value stays. */
  function translate(message, values) {
    var text = catalogs[spoken].texts[catalogs.en.texts.indexOf(message)] || message;
    return text.replace(PLACEHOLDER, function (placeholder, name) {
      return values && name in values ? values[name] : placeholder;
    });
  }

  /** If a text is a message, keep its English, and the way to write it. */
  function note(text, write) {
    var message = text.replace(/[ \t\n]+/g, " ").trim();
    if (catalogs.en.texts.indexOf(message) < 0) return;
    writers.push(function () {
      write(/^\s*/.exec(text)[0] + translate(message) + /\s*$/.exec(text)[0]);
    });
  }

  /** An element with `data-slot="name"` is the `{name}` of the sentence around it. */
  function noteSentence(element, nodes) {
    var slots = {};
    var parts = nodes.map(function (node) {
      if (!isSlot(node)) return node.textContent;
      slots[node.getAttribute("data-slot")] = node;
      return "{" + node.getAttribute("data-slot") + "}";
    });
    note(parts.join(""), function (text) {
      element.textContent = "";
      text.split(PLACEHOLDER).forEach(function (part, index) {
        element.appendChild(index % 2 ? slots[part].cloneNode(true) : document.createTextNode(part));
      });
    });
  }

  function isSlot(node) {
    return node instanceof Element && node.hasAttribute("data-slot");
  }

  function noteTexts(node) {
    if (node instanceof Text) {
      note(node.data, function (text) {
        node.data = text;
      });
    } else if (node instanceof Element && node.getAttribute("translate") !== "no") {
      ATTRIBUTES.forEach(function (name) {
        note(node.getAttribute(name) || "", node.setAttribute.bind(node, name));
      });
      var children = [].slice.call(node.childNodes);
      if (children.some(isSlot)) noteSentence(node, children);
      else children.forEach(noteTexts);
    }
  }

  function writeAll() {
    writers.forEach(function (write) {
      write();
    });
  }

  /** Switch to the language that a setting stands for, and return its code and its locale. */
  function speak(setting) {
    var code = choose(setting);
    if (code !== spoken) {
      root.lang = spoken = code;
      writeAll();
    }
    return [code, localeOf(code)];
  }

  speak(storedSetting());
  // A browser paints a page as it arrives, so one that is to be translated is hidden until then.
  root.hidden = spoken !== "en";
  document.addEventListener("readystatechange", function start() {
    document.removeEventListener("readystatechange", start);
    [document.querySelector("title"), document.body].forEach(noteTexts);
    if (root.hidden) writeAll();
    root.hidden = false;
  });

  return {
    languages: codes.map(function (code) {
      return [code, catalogs[code].name];
    }),
    speak: speak,
    translate: translate,
  };
})();

var _ = language.translate;
