"""When each player's phone was last seen."""

from collections.abc import Mapping

from sqlalchemy import text

from tableside.store.database import Session

# Both back ends spell it alike. A player who has been deleted gets no row.
_SAVE = text(
    "INSERT INTO last_seen (player_id, at) SELECT id, :at FROM players WHERE id = :player_id "
    "ON CONFLICT (player_id) DO UPDATE SET at = excluded.at WHERE excluded.at > last_seen.at"
)


def save(session: Session, seen_at: Mapping[str, int]) -> None:
    """In the order of the ids, so that two processes cannot deadlock."""
    session.run_each(_SAVE, ({"player_id": player, "at": at} for player, at in sorted(seen_at.items())))
