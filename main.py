"""The page's entry: builds the adapters, and hands them to the games."""

from random import Random

from simon_core.presenters.app import App
from simon_core.presenters.services import Services
from simon_core.scores.shelf import Shelf
from simon_core.settings import Preferences
from simon_web.browser import address, clock
from simon_web.browser.sound import Sound
from simon_web.browser.storage import LocalStorage
from simon_web.frame import notices, page, screens

shelf = Shelf(LocalStorage(), notices.warn_of_storage, notices.withdraw_warning, clock.later)
preferences = Preferences(shelf)
services = Services(shelf, preferences, clock, address, Sound(preferences), notices, Random())
app: App = App(services, lambda route: screens.bind(app, route))
page.run(app)
