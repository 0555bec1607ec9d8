"""The core's tests, run again on the interpreter that players get."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from simon_site.build import node
from simon_site.build.bytecode import compile_library

ROOT = Path(__file__).resolve().parents[2]
RUN_PYTEST = """
import os, sys
os.chdir("/project")
sys.path.append("/packages")
import pytest
sys.exit(pytest.main(sys.argv[1:]))
"""
# Pyodide has no file descriptors to capture, no signals, and no processes for other plug-ins.
OPTIONS = ["-q", "--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider"]
ENV = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "HYPOTHESIS_NO_PLUGINS": "1"}
# The run is split in two, for two workers, by this expression for `-k`.
SLOW = "slow or test_dealing_fairness or is_hypothesis_test"


@pytest.mark.slow
@pytest.mark.parametrize("part", [f"not ({SLOW})", SLOW], ids=["examples", "statistics"])
def test_every_test_of_the_core_passes_in_pyodide(tmp_path, part):
    selection = ["tests/core", "-k", part]
    node.install_packages(ROOT)
    (tmp_path / "run.py").write_text(RUN_PYTEST)
    mounts = {"/run": tmp_path, "/project": ROOT, "/packages": Path(pytest.__file__).parents[1]}
    argv = ["/run/run.py", *OPTIONS, *selection]

    result = node.run_in_pyodide(ROOT, argv, mounts, ENV, compile_library(ROOT))

    assert result.returncode == 0, result.stdout + result.stderr
    # Counted on both sides, so that none can be skipped or left out unnoticed.
    collect = [sys.executable, "-m", "pytest", "--collect-only", "-q", *selection]
    here = subprocess.run(collect, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    passed = re.search(r"(\d+) passed", result.stdout)[1]
    assert passed == re.search(r"(\d+)/\d+ tests collected", here)[1], result.stdout
