"""Players, their devices and their codes."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from tableside.store.schema import PLAYER, ROOM, TABLE, metadata, names

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("avatar", Text),
    # For a guest, the player whose phone they share.
    Column("owner_id", Text, index=True, info=names(PLAYER, outlasts=True)),
    Column("away_until", BigInteger),
    # What an outside program declares of itself. `listed` repeats a part of that, so that it has an index.
    Column("program", Text),
    Column("listed", Integer, index=True),
)

# It is apart from the players so that writing it never waits for a player's lock.
last_seen = Table(
    "last_seen",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("at", BigInteger, nullable=False),
)

# The same for each table and room that a phone has been at.
attendance = Table(
    "attendance",
    metadata,
    Column("place_id", Text, primary_key=True, info=names(TABLE, ROOM)),
    Column("player_id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("at", BigInteger, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
)
