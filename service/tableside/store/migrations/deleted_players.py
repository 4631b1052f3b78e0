"""Comes after the schema's steps. In the first release a request could overtake its player's deletion, and
leave them with a device, a subscription or a seat."""

from sqlalchemy import text

from tableside.store.database import Session

DONE = "cleared_up_after_deleted_players"
_IS_DELETED = "player_id NOT IN (SELECT id FROM players)"
_SIGN_OUT = [
    text(f"DELETE FROM deliveries WHERE endpoint_id IN (SELECT id FROM endpoints WHERE {_IS_DELETED})"),
    *(text(f"DELETE FROM {table} WHERE {_IS_DELETED}") for table in ("endpoints", "devices")),
]
_AT_OPEN_TABLES = text(
    "SELECT table_id, player_id FROM members JOIN tables ON tables.id = table_id "
    f"WHERE open_code IS NOT NULL AND {_IS_DELETED}"
)


def sign_out(session: Session) -> None:
    for statement in _SIGN_OUT:
        session.run(statement)


def at_open_tables(session: Session) -> list[tuple[str, str]]:
    """Each table and player. Leaving is an event in the table's log, so the caller has to see to it."""
    return [(table_id, player_id) for table_id, player_id in session.rows(_AT_OPEN_TABLES)]
