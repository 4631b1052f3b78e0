"""What keeps a blocked or removed player away, nudges for each player, and dropped moves."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text, text

revision = "0010"
down_revision = "0009"

_NUDGE_PAUSE = 12 * 3_600_000


def upgrade() -> None:
    op.create_table(
        "barred",
        Column("table_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
    )
    op.create_table(
        "private_rematches",
        Column("table_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("rematch_id", Text, nullable=False),
    )
    op.add_column("queued_moves", Column("dropped", Integer, nullable=False, server_default="0"))
    _withhold_messages()
    _address_nudges()


def _withhold_messages() -> None:
    """A block has no date, so all that a blocked player has written counts as written during it."""
    op.create_table(
        "withheld",
        Column("table_id", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("player_id", Text, primary_key=True, index=True),
    )
    op.execute(
        "INSERT INTO withheld (table_id, number, player_id) "
        "SELECT DISTINCT messages.table_id, messages.number, blocks.player_id FROM messages "
        "JOIN players ON players.id = messages.player_id "
        "JOIN blocks ON blocks.blocked_id IN (players.id, players.owner_id)"
    )


def _address_nudges() -> None:
    """An earlier nudge names nobody. It goes on holding back the next, for every seat of its table."""
    earlier = text(
        "SELECT nudges.table_id, player_id, turn, expires_at FROM nudges "
        "JOIN members ON members.table_id = nudges.table_id"
    )
    rows = [
        {
            "table_id": table,
            "player_id": player,
            "sender_id": "",
            "turn": turn,
            "at": until - _NUDGE_PAUSE,
            "heard": 1,
        }
        for table, player, turn, until in op.get_bind().execute(earlier)
    ]
    op.drop_table("nudges")
    nudges = op.create_table(
        "nudges",
        Column("table_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("sender_id", Text, primary_key=True, index=True),
        Column("turn", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("heard", Integer, nullable=False),
    )
    op.bulk_insert(nudges, rows)
