"""The first schema."""

from typing import Any

from alembic import op
from py_vapid import Vapid
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0001"
down_revision = None


def _key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any = Text, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


def upgrade() -> None:
    op.create_table("players", _key("id"), _required("name"), _required("created_at", BigInteger))
    op.create_table("devices", _key("token_hash"), _required("player_id", index=True))
    op.create_table(
        "tickets",
        _key("code_hash"),
        _required("kind"),
        _required("subject", index=True),
        Column("expires_at", BigInteger),
        Column("used_with_key", Text),
        Column("used_for_token", Text),
    )
    op.create_table(
        "tables",
        _key("id"),
        _required("game"),
        _required("seed"),
        _required("bot_seed"),
        _required("created_at", BigInteger),
        _required("code"),
        Column("open_code", Text),
        _required("version", Integer),
        Column("snapshot", Text),
        _required("moves", Integer),
        _required("to_act_bits", Integer),
        Column("winner_bits", Integer),
        Column("due_at", BigInteger, index=True),
        Column("due_queue", Text),
        Column("due_since", BigInteger),
    )
    op.create_index("ix_tables_open_code", "tables", ["open_code"], unique=True)
    op.create_table("events", _key("table_id"), _key("version", Integer), _required("event"))
    op.create_table("members", _key("player_id"), _key("table_id"), Column("seat", Integer))
    op.create_index("ix_members_table_id", "members", ["table_id"])
    op.create_table(
        "receipts",
        _key("player_id"),
        _key("key_hash"),
        _required("fingerprint"),
        _required("status", Integer),
        _required("made"),
        _required("expires_at", BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "hints",
        _key("table_id"),
        _key("version", Integer),
        _key("seat", Integer),
        Column("answer", Text),
        Column("due_at", BigInteger, index=True),
        _required("expires_at", BigInteger),
    )
    op.create_table(
        "endpoints",
        _key("id"),
        _required("player_id", index=True),
        _required("device", index=True),
        _required("kind"),
        _required("url"),
        _required("secret"),
        Column("language", Text),
        _required("created_at", BigInteger),
        Column("failing_since", BigInteger),
        Column("disabled_at", BigInteger),
    )
    op.create_table(
        "deliveries",
        _key("id"),
        _required("endpoint_id", index=True),
        _required("notice"),
        _required("attempts", Integer),
        _required("due_at", BigInteger, index=True),
    )
    op.create_table(
        "counters", _key("name"), _required("value", BigInteger), Column("expires_at", BigInteger)
    )
    server_keys = op.create_table("server_keys", _key("name"), _required("value"))
    vapid = Vapid()
    vapid.generate_keys()
    op.bulk_insert(server_keys, [{"name": "vapid", "value": vapid.private_pem().decode()}])
