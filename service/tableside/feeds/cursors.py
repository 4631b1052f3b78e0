"""A cursor holds one place for each source of a feed, as in `t~12.9f3a_p~0.2`. Clients treat it as opaque."""

import re
from collections.abc import Iterable
from zlib import crc32

import msgspec

from tableside.core import Refusal, invalid

_PART = re.compile(r"([a-z]+)~([A-Za-z0-9.-]*)")


def encode(places: Iterable[tuple[str, str | None]]) -> str:
    return "_".join([f"{key}~{place}" for key, place in places if place is not None])


def decode(cursor: str | None) -> dict[str, str]:
    """A source that another release added or dropped is no fault: its place is missing, or left unread."""
    parts = [_PART.fullmatch(part) for part in cursor.split("_")] if cursor else []
    if not all(parts):
        raise unreadable()
    return {part[1]: part[2] for part in parts if part}


def unreadable() -> Refusal:
    return invalid("cursor", "Must be a cursor that this feed gave.")


def digest(news: object) -> str:
    return f"{crc32(msgspec.json.encode(news)):x}" if news else ""
