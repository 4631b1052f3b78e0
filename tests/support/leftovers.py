"""What a deletion must not leave behind, whatever request it races with."""

from sqlalchemy import text

from tableside.identity.rows import people
from tableside.operating import upkeep
from tableside.tables import repository

_SIGNED_IN = text(
    "SELECT player_id FROM devices UNION SELECT player_id FROM endpoints EXCEPT SELECT id FROM players"
)


def leftovers(database):
    """The deleted players who are still signed in, and those for whom a table still waits."""
    awaited, table_ids = set(), upkeep.table_ids(database)
    with database.read() as session:
        for table in (repository.load(session, table_id).table for table_id in table_ids):
            if table.status in ("lobby", "playing"):
                present = {table.seats[seat].player for seat in table.people}
                present |= {table.host} if table.host and table.status == "lobby" else set()
                awaited |= present - people.find(session, present).keys()
        return [*(player for (player,) in session.rows(_SIGNED_IN)), *awaited]
