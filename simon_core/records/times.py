"""Moments are milliseconds since 1970. Files and high scores write them in ISO 8601."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def moment(text: str) -> int:
    """A time with no offset is in UTC. Raises ValueError for a text that is no time."""
    when = datetime.fromisoformat(text)
    return (when.replace(tzinfo=when.tzinfo or UTC) - _EPOCH) // _MILLISECOND


def stamp(milliseconds: int) -> str:
    when = _EPOCH + milliseconds * _MILLISECOND
    return when.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def month_of(milliseconds: int) -> str:
    """Such as "2026-03", in UTC."""
    return (_EPOCH + milliseconds * _MILLISECOND).strftime("%Y-%m")
