"""The page's entry: builds the adapters, and hands them to the games."""

from importlib import import_module
from random import Random

from simon_core.presenters.app import App
from simon_core.presenters.services import Services
from simon_core.scores.shelf import Shelf
from simon_core.settings import Preferences
from simon_web.browser import address, clock
from simon_web.browser.sound import Sound
from simon_web.browser.storage import LocalStorage
from simon_web.frame import notices, page

shelf = Shelf(LocalStorage(), notices.warn_of_storage, notices.withdraw_warning, clock.later)
preferences = Preferences(shelf)
services = Services(shelf, preferences, clock, address, Sound(preferences), notices, Random())
# Each screen's code is imported when the screen is first visited.
app: App = App(services, lambda name: import_module(f"simon_web.{name}.screen").bind(app))
page.run(app)
