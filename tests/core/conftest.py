import pytest

from tests.core.fakes import FakeClock, FakeStore
from tests.core.rows import Tab
from tests.core.visits import Browser


@pytest.fixture
def clock():
    with FakeClock() as clock:
        yield clock


@pytest.fixture
def store():
    return FakeStore()


@pytest.fixture
def tab(store):
    return Tab(store)


@pytest.fixture
def browser(clock):
    return Browser(clock)


@pytest.fixture
def friend(clock):
    """Another player's browser."""
    return Browser(clock, seed=2)
