"""Players, their devices and their codes."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from tableside.store.schema import metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("avatar", Text),
    # For a guest, the player whose phone they share.
    Column("owner_id", Text, index=True),
    Column("away_until", BigInteger),
    # What an outside program declares of itself, and again whether it is listed, so that it can be searched.
    Column("program", Text),
    Column("listed", Integer, index=True),
)

# It is apart from the players so that writing it never waits for a player's lock.
last_seen = Table(
    "last_seen",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)

# The same for each table and room that a phone has been at.
attendance = Table(
    "attendance",
    metadata,
    Column("place_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
    Column("at", BigInteger, nullable=False),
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
