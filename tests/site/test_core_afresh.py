"""What only a fresh interpreter can show of the core: what it imports, and an edited constant."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

OPEN_SIMON = """
import sys
import simon_core.presenters.app, simon_core.presenters.simon, simon_web.simon.words
print(*sys.modules)
"""
PLAY_SIMON = """
from simon_core.records.settings import CHOICES
from simon_web.simon.words import speed_name
from tests.core.fakes import FakeClock
from tests.core.visits import Browser

with FakeClock() as clock:
    simon = Browser(clock).open()
    print(simon.view.setup.speed, simon.title, *map(speed_name, CHOICES["speed"]))
    for daily in False, True:
        simon.start_daily() if daily else simon.start()
        simon.win()
        simon = simon.page.reload()
        simon.start_daily() if daily else simon.resume()
        simon.miss()
        print(simon.state.mode.tempo(1).lit, simon.view.best)
    print(simon.page.go(simon.link_to_share).view.common.title.is_today)
"""


def run(script, folder):
    return subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True)


def test_opening_simon_imports_none_of_the_rgb_games_rules_or_dealing():
    modules = set(run(OPEN_SIMON, ROOT).split())
    unwanted = ["dealing", "cluster", "mix", "names", "channels", "game", "controller"]
    assert "simon_core.simon.modes" in modules
    assert not modules & {f"simon_core.rgb.{name}" for name in unwanted}


def test_a_fork_can_change_the_speed_in_one_place(tmp_path):
    for package in "simon_core", "simon_web", "tests":
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.pyc"))
    modes = tmp_path / "simon_core/simon/modes.py"
    modes.write_text(modes.read_text().replace("SPEED = 500", "SPEED = 400"))
    printed = run(PLAY_SIMON, tmp_path).splitlines()
    assert printed == ["400 Standard Slow Normal Fast", "400 1", "400 1", "True"]
