"""Times as the rules count them (milliseconds since the epoch) and as people read them (RFC 3339)."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


@lru_cache(maxsize=256)
def timestamp(ms: int) -> str:
    return (_EPOCH + ms * _MILLISECOND).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def optional_timestamp(ms: int | None) -> str | None:
    return None if ms is None else timestamp(ms)


def millis(text: str) -> int:
    return (datetime.fromisoformat(text) - _EPOCH) // _MILLISECOND
