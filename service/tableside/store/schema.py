"""The tables of the store. Times are milliseconds since the epoch, and JSON is kept as text."""

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
)

# Codes that move a player, or one seat, to another device.
tickets = Table(
    "tickets",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False, index=True),
    Column("expires_at", BigInteger),
    Column("used_with_key", Text),
    Column("used_for_token", Text),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("bot_seed", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("code", Text, nullable=False),
    # The code again until the table is over, when another table may have it.
    Column("open_code", Text),
    # All that follows is derived from the log, and kept here so that it can be searched.
    Column("version", Integer, nullable=False),
    Column("snapshot", Text),
    Column("moves", Integer, nullable=False),
    Column("to_act_bits", Integer, nullable=False),
    Column("winner_bits", Integer),
    Column("due_at", BigInteger, index=True),
    Column("due_queue", Text),
    # Handing work out moves due_at on. This stays, to tell how late the work is.
    Column("due_since", BigInteger),
    Index("ix_tables_open_code", "open_code", unique=True),
)

events = Table(
    "events",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
)

# Who belongs to which table. A host who only watches has no seat.
members = Table(
    "members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True, index=True),
    Column("seat", Integer),
)

# What each request with an idempotency key did.
receipts = Table(
    "receipts",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("key_hash", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("status", Integer, nullable=False),
    Column("made", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

hints = Table(
    "hints",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("answer", Text),
    Column("due_at", BigInteger, index=True),
    Column("expires_at", BigInteger, nullable=False),
)

# Webhooks and push subscriptions.
endpoints = Table(
    "endpoints",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("device", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("language", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("failing_since", BigInteger),
    Column("disabled_at", BigInteger),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Text, primary_key=True),
    Column("endpoint_id", Text, nullable=False, index=True),
    Column("notice", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
)

# Counts that every process shares. Those of rate limits expire.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
    Column("expires_at", BigInteger),
)

# Keys that the server makes for itself.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
