"""Rooms, their series, and what their games have come to. No row here holds a player's name."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text

from tableside.store.schema import PLAYER, ROOM, TABLE, metadata, names

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text),
    Column("name", Text),
    Column("is_open", Integer, nullable=False),
    Column("voting", Integer, nullable=False),
    Column("used_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, index=True),
    # Whoever made it.
    Column("owner_id", Text, index=True, info=names(PLAYER, outlasts=True)),
    Column("watch_key_hash", Text, index=True),
    Index("ix_rooms_code", "code", unique=True),
)

room_members = Table(
    "room_members",
    metadata,
    Column("room_id", Text, primary_key=True, info=names(ROOM)),
    Column("id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("role", Text, nullable=False),
    Column("arrival", Integer, nullable=False),
    Column("host", Integer, nullable=False),
    Column("playing", Integer, nullable=False),
    Column("vote", Text),
    Column("handicap_ms", Integer, nullable=False),
    Column("host_since", BigInteger),
    Column("one_game", Integer, nullable=False, server_default="0"),
    Column("spare_for", Text, index=True, info=names(PLAYER)),
)

series = Table(
    "series",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room_id", Text, nullable=False, info=names(ROOM)),
    Column("number", Integer, nullable=False),
    Column("name", Text),
    Column("plan", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger),
    # Whoever began it or last dealt in it. The rounds that it deals by itself are theirs.
    Column("owner_id", Text, index=True, info=names(PLAYER, outlasts=True)),
    Column("season_id", Text),
    Index("ix_series_room_id", "room_id", "number", unique=True),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room_id", Text, nullable=False, info=names(ROOM)),
    Column("number", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("best_of", Integer),
    Column("started_at", BigInteger, nullable=False),
    Index("ix_seasons_room_id", "room_id", "number", unique=True),
)

# A row is written under its table's lock, and outlasts the table. A game with a real box has only this row.
room_tables = Table(
    "room_tables",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE, outlasts=True)),
    Column("room_id", Text, nullable=False, info=names(ROOM)),
    Column("series_id", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("position", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("lineup", Text, nullable=False),
    # Its place in the order in which the room's games were counted, which ratings depend on.
    Column("counted", Integer),
    Column("due_at", BigInteger, index=True),
    Index("ix_room_tables_series_id", "series_id", "round"),
    Index("ix_room_tables_room_id", "room_id", "status"),
)

# These two are derived from room_tables.
standings = Table(
    "standings",
    metadata,
    Column("room_id", Text, primary_key=True, info=names(ROOM)),
    Column("series_id", Text, primary_key=True),
    Column("member_id", Text, primary_key=True, info=names(PLAYER, outlasts=True)),
    Column("points", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("room_id", Text, primary_key=True, info=names(ROOM)),
    Column("game", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, info=names(PLAYER, outlasts=True)),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("played", Integer, nullable=False),
    Column("history", Text, nullable=False),
)
