"""A season adds up the series that begin in it."""

from tableside.core import Refusal
from tableside.core.codes import new_id
from tableside.rooms.room import editing
from tableside.rooms.rows import seasons
from tableside.rooms.rows.seasons import Season
from tableside.store.transaction import Transaction

MOST_SEASONS = 200


def begin(tx: Transaction, room_id: str, name: str, best_of: int | None) -> str:
    """It ends the open one. Returns its id."""
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        last = seasons.open_one(tx.session, room_id)
        if (number := last.number + 1 if last else 1) > MOST_SEASONS:
            raise Refusal("too_many_seasons", f"A room holds {MOST_SEASONS} seasons.", limit=MOST_SEASONS)
        season = Season(new_id(), room_id, number, name, best_of, tx.now)
        seasons.insert(tx.session, season)
    return season.id
