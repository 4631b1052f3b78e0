"""When each player's phone was last seen: anywhere, and at each table and room."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import text

from tableside.store.database import Session


class Sighting(NamedTuple):
    phone: str
    place: str = ""
    """The id of a table or a room. Empty for anywhere."""


# Whoever is at one of a room's tables is in the room.
_PLACE = (
    "SELECT coalesce(room_id, id) AS id FROM tables WHERE id = :place "
    "UNION ALL SELECT id FROM rooms WHERE id = :place"
)
_AT = text(f"SELECT at FROM attendance WHERE player_id = :phone AND place_id IN ({_PLACE})")
# Both back ends spell these alike. A player who has been deleted gets no row, nor does an unknown place.
_SAVE_ANYWHERE = text(
    "INSERT INTO last_seen (player_id, at) SELECT id, :at FROM players WHERE id = :phone "
    "ON CONFLICT (player_id) DO UPDATE SET at = excluded.at WHERE excluded.at > last_seen.at"
)
_SAVE_AT_PLACE = text(
    "INSERT INTO attendance (place_id, player_id, at) "
    f"SELECT place.id, players.id, :at FROM players, ({_PLACE}) AS place WHERE players.id = :phone "
    "ON CONFLICT (place_id, player_id) DO UPDATE SET at = excluded.at WHERE excluded.at > attendance.at"
)


def at_place(session: Session, sighting: Sighting) -> int:
    """0 if they have never been there."""
    return int(session.value(_AT, **sighting._asdict()) or 0)


def save(session: Session, seen_at: Mapping[Sighting, int]) -> None:
    """Phone by phone in the order of the ids, so that two processes cannot deadlock.

    A phone's row in `last_seen` comes first, and is its lock.
    """
    for (phone, place), at in sorted(seen_at.items()):
        session.run(_SAVE_ANYWHERE, phone=phone, at=at)
        if place:
            session.run(_SAVE_AT_PLACE, phone=phone, place=place, at=at)
