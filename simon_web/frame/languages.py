"""Switches the whole page to a language, and leaves every game as it is."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from simon_web import language
from simon_web.browser import dom
from simon_web.browser.bridge import boot
from simon_web.browser.intl import IntlFormats
from simon_web.frame import dialogs, notices, screens

_spoken = "en"


def speak(setting: str) -> str:
    """Return the code of the language that a setting stands for, with the page in that language.

    static/boot/language.js chooses it, and translates what index.html holds.
    """
    global _spoken  # noqa: PLW0603
    code, locale = boot.speak(setting)
    if code != _spoken:
        _spoken = code
        _load(code, locale)
        dom.forget()
        dialogs.reword()
        notices.reword()
        screens.reword()
    return _spoken


def _load(code: str, locale: str) -> None:
    if code == "en":
        language.use(NullTranslations(), language.EnglishFormats())
    else:
        from simon_catalogs import CATALOGS  # The build makes this module out of locales/.

        language.use(GNUTranslations(BytesIO(CATALOGS[code])), IntlFormats(locale))
