"""Tables, their logs and who belongs to them."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from tableside.store.schema import PLAYER, ROOM, TABLE, metadata, names

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("bot_seed", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("code", Text, nullable=False),
    # A copy of `code` that is cleared when the table is over, so that another table can have that code.
    Column("open_code", Text),
    Column("room_id", Text, info=names(ROOM, outlasts=True)),
    # Whose limits and share it counts against: see tables/owners.py.
    Column("owner_id", Text, info=names(PLAYER, outlasts=True)),
    # All that follows is derived from the log, and kept here so that it can be searched.
    Column("version", Integer, nullable=False),
    Column("snapshot", Text),
    Column("moves", Integer, nullable=False),
    Column("to_act_bits", Integer, nullable=False),
    Column("winner_bits", Integer),
    Column("uncounted_bits", Integer),
    # The deadline of the decision now pending or, where it has none, a year after it was opened.
    Column("wanted_by", BigInteger),
    Column("closed_at", BigInteger),
    Column("due_at", BigInteger, index=True),
    Column("due_queue", Text),
    # Handing work out moves due_at on. This stays, to tell how late the work is.
    Column("due_since", BigInteger),
    Index("ix_tables_open_code", "open_code", unique=True),
    Index("ix_tables_owner_id", "owner_id", "open_code"),
)

events = Table(
    "events",
    metadata,
    Column("table_id", Text, primary_key=True, info=names(TABLE)),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
)

# Who belongs to which table. A host who only watches has no seat.
members = Table(
    "members",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("table_id", Text, primary_key=True, index=True, info=names(TABLE)),
    Column("seat", Integer),
)
