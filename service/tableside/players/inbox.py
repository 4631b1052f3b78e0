"""What waits for a player, from whichever feature."""

from collections.abc import Callable, Mapping

from tableside.core.features import Point
from tableside.store import Session

UNREAD = Point[Callable[[Session, str], Mapping[str, int]]]()
"""Each tells how much a player and their guests have yet to read, by table."""


def inbox_topic(player_id: str) -> str:
    """Their invitations and unread messages."""
    return f"inbox:{player_id}"


def unread(session: Session, player_id: str) -> dict[str, int]:
    return {
        table_id: count
        for counts in session.features[UNREAD]
        for table_id, count in counts(session, player_id).items()
    }
