"""Switches the whole page to a language, and leaves every game as it is."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from simon_web import language
from simon_web.browser import dom
from simon_web.browser.bridge import boot
from simon_web.browser.intl import IntlFormats
from simon_web.frame import dialogs, notices, screens

_AMERICAN = "en-US"
_spoken = "en", _AMERICAN  # The language's code, and whose dates and numbers it has.


def speak(setting: str) -> str:
    """Return the code of the language that a setting stands for, with the page in that language.

    static/boot/language.js chooses it, and translates what index.html holds.
    """
    global _spoken  # noqa: PLW0603
    code, locale = boot.speak(setting)
    if (code, locale) != _spoken:
        _spoken = code, locale
        formats = language.EnglishFormats() if locale == _AMERICAN else IntlFormats(locale)
        language.use(_translations(code), formats)
        dom.forget()
        dialogs.reword()
        notices.reword()
        screens.reword()
    return str(code)


def _translations(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    from simon_catalogs import CATALOGS  # The build makes this module out of locales/.

    return GNUTranslations(BytesIO(CATALOGS[code]))
