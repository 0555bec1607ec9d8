"""The browser tests' fixtures: `page`, and for special cases `serve` and `new_profile`.

A test fails on any console error, uncaught exception or CSP violation that it did not announce
with `page.expect_error`. In a test that is marked `shared`, `page` is a `SharedPage`.
"""

from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.browser.engines import BROWSERS
from tests.browser.page import Page
from tests.browser.shared import SharedPage
from tools.drivers import launch
from tools.host import Host

PAGES = pytest.StashKey[list[Page]]()
SOME_OTHER_ENGINES = [{"firefox"}, {"webkit"}, {"firefox", "webkit"}]  # Chromium runs everything.


@pytest.fixture(scope="session")
def engine(request):
    return request.config.getoption("engine")


@pytest.fixture(scope="session")
def shared_host(site):
    with closing(Host(site)) as host:
        yield host


@pytest.fixture(scope="session")
def shared_browser(engine, tmp_path_factory):
    with running(engine, tmp_path_factory.mktemp("downloads")) as browser:
        yield browser


@pytest.fixture
def page(request, shared_browser, shared_host):
    """A tab with empty storage, light and 1280×800, waiting for `page.open()`."""
    shared_host.requests.clear()
    kind = SharedPage if is_shared(request.node) else Page
    page = watched_page(request, shared_browser, shared_host, kind)
    if request.node.get_closest_marker("real_time"):
        page.speed = 1
    yield page
    shared_host.mend()


@pytest.fixture
def serve(site):
    """Starts a `Host` on an origin that the browser has never seen, so nothing is cached.

    page.host = serve(prefix="/games/simon/")
    page.host.break_file("*.wasm", "stall")
    """
    with ExitStack() as stack:
        yield lambda directory=site, **options: stack.enter_context(
            closing(Host(directory, **options))
        )


@pytest.fixture
def new_profile(request, engine, shared_host, tmp_path_factory):
    """Starts another browser, with a profile of its own, and returns its `Page`.

    new_profile(site_data=False).open()
    new_profile(forced_dark=True).open()  # The browser darkens pages on a light system.
    """

    def start(*, site_data=True, javascript=True, forced_dark=False, preferences=None):
        blocks = BROWSERS[engine].preferences(site_data=site_data, javascript=javascript)
        flags = BROWSERS[engine].forced_dark_flags() if forced_dark else []
        downloads = tmp_path_factory.mktemp("downloads")
        browser = running(engine, downloads, blocks | (preferences or {}), flags)
        return watched_page(request, stack.enter_context(browser), shared_host)

    with ExitStack() as stack:
        yield start


@contextmanager
def running(engine, downloads, *settings):
    with launch(engine, downloads, *settings) as driver:
        driver.set_script_timeout(120)
        yield BROWSERS[engine](driver, downloads)


def watched_page(request, browser, host, kind=Page):
    page = kind(browser, host, browser.tab_for_test())
    page.reset()
    request.node.stash.setdefault(PAGES, []).append(page)
    return page


def is_shared(test):
    marks = {marker.name for marker in test.iter_markers()}
    return "shared" in marks and "fresh" not in marks


def pytest_collection_modifyitems(items):
    """Any other browser test ends the shared page, so the tests that share it run together."""
    items.sort(key=lambda test: not is_shared(test))


def pytest_runtest_setup(item):
    engine = item.config.getoption("engine")
    for marker in item.iter_markers("undrivable"):
        if not (marker.kwargs.get("reason") and {*marker.args} in SOME_OTHER_ENGINES):
            pytest.fail("Write undrivable('firefox' and/or 'webkit', reason='why').")
        if engine in marker.args:
            BROWSERS[engine].cannot(marker.kwargs["reason"])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        result = yield
    except BaseException:
        for page in item.stash.get(PAGES, []):
            page.browser.needs_new_tab = True  # The page may have hung or crashed.
        raise
    errors = [error for page in item.stash.get(PAGES, []) for error in page.unexpected_errors()]
    if errors:
        pytest.fail("\n".join(["The page reported errors:", *errors]), pytrace=False)
    return result
