"""Settings persist, and only values that this release can use take effect."""

from dataclasses import replace

import pytest

from simon_core.records.settings import CHOICES, SETTINGS, Preferences, Settings
from tests.core.rows import Tab


def test_a_newcomer_gets_standard_simon_with_sound_and_no_fast_flashing(tab):
    assert vars(Preferences(tab.log.storage).current) == {
        "mode": "standard",
        "speed": 500,
        "skill": 8,
        "players": 2,
        "original_tempo": False,
        "volume": 80,
        "muted": False,
        "vibration": True,
        "name_colors": False,
        "keys": True,
        "notation": "rgb",
        "vision": "typical",
        "language": "",
        "player": "",
    }


@pytest.mark.parametrize("name", vars(Settings()))
def test_every_choice_is_there_on_the_next_visit(tab, store, name):
    for value in {**CHOICES, "language": ["es", "zh-Hant", ""], "player": ["Zoë", ""]}[name]:
        Preferences(tab.log.storage).change(**{name: value})
        assert Preferences(Tab(store).log.storage).current == replace(Settings(), **{name: value})


def test_two_tabs_keep_each_others_changes(tab, store):
    here, there = Preferences(tab.log.storage), Preferences(Tab(store).log.storage)
    here.change(volume=100)
    there.change(mode="1978", skill=31)
    here.reload()
    assert here.current == there.current == Settings(volume=100, mode="1978", skill=31)


def test_a_change_takes_effect_even_where_it_cannot_be_saved(tab, store):
    store.blocked = True
    preferences = Preferences(tab.log.storage)
    for muted in True, False:
        preferences.change(muted=muted)
        assert preferences.current.muted is muted


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("mode", "no-such"),
        ("mode", 1978),
        ("volume", 101),
        ("volume", True),
        ("muted", 1),
        ("x", []),
    ],
)
def test_a_setting_that_this_release_cannot_use_is_ignored_and_left_for_another(tab, name, value):
    tab.log.storage.add("settings", SETTINGS, [{"name": name, "value": value}])
    preferences = Preferences(tab.log.storage)
    preferences.change(keys=False)
    assert preferences.current == Settings(keys=False)
    assert {"name": name, "value": value} in tab.log.storage.read("settings", SETTINGS)
