"""The page's entry: builds the adapters, and hands them to the games."""

from random import Random

from simon_core.presenters.app import App
from simon_core.presenters.services import Services
from simon_core.records.log import Log
from simon_core.records.settings import Preferences
from simon_core.records.storage import Storage
from simon_web.browser import address, clock
from simon_web.browser.sound import Sound
from simon_web.browser.storage import LocalStorage
from simon_web.frame import notices, page, screens

storage = Storage(LocalStorage(), notices.warn_of_storage)
preferences = Preferences(storage)
sound = Sound(preferences)
services = Services(Log(storage), preferences, clock, address, sound, notices, Random())
app: App = App(services, lambda route: screens.bind(app, route))
page.run(app)
