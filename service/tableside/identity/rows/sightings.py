"""When each player's phone was last seen: anywhere, and at each table and room."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sqlalchemy import text

from tableside.core.clock import MINUTE
from tableside.core.features import Point
from tableside.store.database import Session

AWAY_AFTER = 3 * MINUTE


class Sighting(NamedTuple):
    phone: str
    place: str = ""
    """The id of a table or a room. Empty for anywhere."""


PLACES = Point[Callable[[Session, str], str | None]]()
"""Each knows one kind of id, and tells at which place somebody who asks about it counts as being."""

_AT = text("SELECT at FROM attendance WHERE player_id = :phone AND place_id = :place")
_SAVE_AT_PLACE = text(
    "INSERT INTO attendance (place_id, player_id, at) SELECT :place, id, :at FROM players WHERE id = :phone "
    "ON CONFLICT (place_id, player_id) DO UPDATE SET at = excluded.at WHERE excluded.at > attendance.at"
)
# Both back ends spell these alike. A player who has been deleted gets no row.
_SAVE_ANYWHERE = text(
    "INSERT INTO last_seen (player_id, at) SELECT id, :at FROM players WHERE id = :phone "
    "ON CONFLICT (player_id) DO UPDATE SET at = excluded.at WHERE excluded.at > last_seen.at"
)


def at_place(session: Session, sighting: Sighting) -> int:
    """0 if they have never been there."""
    return int(session.value(_AT, phone=sighting.phone, place=_known(session, sighting.place) or "") or 0)


def save(session: Session, seen_at: Mapping[Sighting, int]) -> None:
    """Phone by phone in the order of the ids, so that two processes cannot deadlock.

    A phone's row in `last_seen` comes first, and is its lock.
    """
    for (phone, place), at in sorted(seen_at.items()):
        session.run(_SAVE_ANYWHERE, phone=phone, at=at)
        if place and (known := _known(session, place)):
            session.run(_SAVE_AT_PLACE, phone=phone, place=known, at=at)


def _known(session: Session, id_: str) -> str | None:
    return next(filter(None, (find(session, id_) for find in session.features[PLACES])), None)
