"""Switches the whole page to a language, and leaves every game as it is."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from simon_web import language
from simon_web.browser import dom
from simon_web.browser.bridge import boot
from simon_web.browser.intl import IntlFormats
from simon_web.frame import dialogs, notices, screens

_spoken = "en"


def speak(setting: str) -> None:
    """static/boot/language.js says which language a setting means, and translates index.html."""
    global _spoken  # noqa: PLW0603
    code, locale = boot.speak(setting)
    if code == _spoken:
        return
    _spoken = code
    if code == "en":
        language.use(NullTranslations(), language.EnglishFormats())
    else:
        from simon_catalogs import CATALOGS  # The build makes this module out of locales/.

        language.use(GNUTranslations(BytesIO(CATALOGS[code])), IntlFormats(locale))
    dom.forget()
    dialogs.reword()
    notices.reword()
    screens.reword()
