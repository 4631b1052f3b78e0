"""Messages, invitations, rivals, holidays and programs."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0007"
down_revision = "0006"


def _key(name: str, kind: Any = Text, index: bool = False) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False, index=index)


def _required(name: str, kind: Any = Text, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


def _counts(*names: str) -> list[Column[Any]]:
    return [_required(name, Integer) for name in names]


def upgrade() -> None:
    op.add_column("players", Column("away_until", BigInteger))
    op.add_column("players", Column("program", Text))
    op.add_column("players", Column("listed", Integer))
    op.create_index("ix_players_listed", "players", ["listed"])
    op.add_column("endpoints", Column("types", Text))
    op.create_table(
        "messages",
        _key("table_id"),
        _key("number", BigInteger),
        _required("player_id", index=True),
        _required("at", BigInteger),
        Column("text", Text),
        Column("reaction", Text),
    )
    op.create_table(
        "readers",
        _key("player_id"),
        _key("table_id", index=True),
        _required("read_up_to", BigInteger),
        *_counts("unread", "muted"),
    )
    op.create_table("nudges", _key("table_id"), _required("turn"), _required("expires_at", BigInteger))
    op.create_table(
        "invitations",
        _key("id"),
        _required("table_id", index=True),
        _required("game"),
        _required("sender_id", index=True),
        _required("player_id", index=True),
        _required("at", BigInteger),
        *_counts("declined"),
    )
    op.create_table("blocks", _key("player_id"), _key("blocked_id", index=True))
    op.create_table(
        "holidays",
        _key("id"),
        _required("player_id", index=True),
        _required("starts_at", BigInteger),
        _required("ends_at", BigInteger),
    )
    op.create_table("queued_moves", _key("table_id"), _key("player_id", index=True), _required("move"))
    op.create_table(
        "results",
        _key("player_id"),
        _key("table_id"),
        _required("game"),
        *_counts("practice"),
        Column("won", Integer),
        Column("best_ms", Integer),
    )
    op.create_table(
        "meetings",
        _key("player_id"),
        _key("rival_id", index=True),
        _key("table_id"),
        _required("game"),
        _required("ended_at", BigInteger),
        _required("outcome"),
        *_counts("score", "rival_score"),
    )
    op.create_index(
        "ix_meetings_latest", "meetings", ["player_id", "rival_id", "ended_at", "table_id", "outcome"]
    )
    op.create_table(
        "result_totals",
        _key("player_id"),
        _key("game"),
        _key("practice", Integer),
        *_counts("played", "won"),
        Column("best_ms", Integer),
    )
    op.create_table(
        "meeting_totals",
        _key("player_id"),
        _key("rival_id", index=True),
        _key("game"),
        *_counts("played", "ahead", "behind"),
        _required("last_at", BigInteger),
    )
