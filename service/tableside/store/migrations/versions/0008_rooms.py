"""Rooms, their series, standings and ladders, and the room that a table belongs to."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "0008"
down_revision = "0007"


def _key(*names: str) -> list[Column[Any]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.add_column("tables", Column("room_id", Text))
    op.create_table(
        "rooms",
        *_key("id"),
        Column("code", Text),
        Column("name", Text),
        *_required(Integer, "is_open", "voting"),
        *_required(BigInteger, "used_at"),
        Column("due_at", BigInteger, index=True),
    )
    op.create_index("ix_rooms_code", "rooms", ["code"], unique=True)
    op.create_table(
        "room_members",
        *_key("room_id", "id"),
        *_required(Text, "role"),
        *_required(Integer, "arrival", "host", "playing", "handicap_ms"),
        Column("vote", Text),
    )
    op.create_index("ix_room_members_id", "room_members", ["id"])
    op.create_table(
        "series",
        *_key("id"),
        *_required(Text, "room_id", "plan"),
        *_required(Integer, "number", "round"),
        Column("name", Text),
        *_required(BigInteger, "started_at"),
        Column("ended_at", BigInteger),
    )
    op.create_index("ix_series_room_id", "series", ["room_id", "number"], unique=True)
    op.create_table(
        "room_tables",
        *_key("table_id"),
        *_required(Text, "room_id", "series_id", "game", "status", "lineup"),
        *_required(Integer, "round", "position"),
        *_required(BigInteger, "changed_at"),
        Column("counted", Integer),
        Column("due_at", BigInteger, index=True),
    )
    op.create_index("ix_room_tables_series_id", "room_tables", ["series_id", "round"])
    op.create_index("ix_room_tables_room_id", "room_tables", ["room_id", "status"])
    op.create_table(
        "standings",
        *_key("room_id", "series_id", "member_id"),
        *_required(Integer, "points", "played", "won"),
    )
    op.create_table(
        "ratings",
        *_key("room_id", "game", "player_id"),
        *_required(Double, "mu", "sigma"),
        *_required(Integer, "played"),
        *_required(Text, "history"),
    )
