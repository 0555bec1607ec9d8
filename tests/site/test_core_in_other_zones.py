"""Stored dates mean the same wherever the player lives."""

import os
import subprocess
import sys

import pytest

DATES = """
from datetime import datetime
from simon_core.records.times import moment, stamp

print(datetime.fromtimestamp(0).time())
print(stamp(60_000))
print(moment("1970-01-02T00:00"))
"""


@pytest.mark.parametrize(
    ("zone", "time_at_epoch"), [("EST5", "19:00:00"), ("IST-5:30", "05:30:00")]
)
def test_dates_are_written_and_read_in_utc(zone, time_at_epoch):
    env = {**os.environ, "TZ": zone}
    printed = subprocess.check_output([sys.executable, "-c", DATES], env=env, text=True)
    assert printed.split() == [time_at_epoch, "1970-01-01T00:01:00.000Z", "86400000"]
