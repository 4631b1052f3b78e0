"""The finished games of each player and each pair, and their sums."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from tableside.store.schema import PLAYER, TABLE, metadata, names

# A finished game, for each of its people. It outlasts a table that is pruned.
results = Table(
    "results",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("table_id", Text, primary_key=True, info=names(TABLE, outlasts=True)),
    Column("game", Text, nullable=False),
    Column("practice", Integer, nullable=False),
    # Null for a game that counts in no record of wins.
    Column("won", Integer),
    Column("best_ms", Integer),
)


# The same for each pair of its people, once from each side.
meetings = Table(
    "meetings",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("rival_id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("table_id", Text, primary_key=True, info=names(TABLE, outlasts=True)),
    Column("game", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("rival_score", Integer, nullable=False),
    Index("ix_meetings_latest", "player_id", "rival_id", "ended_at", "table_id", "outcome"),
)


# The sums of the two tables above, so that a page costs the same however many games there were.
result_totals = Table(
    "result_totals",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("game", Text, primary_key=True),
    Column("practice", Integer, primary_key=True, autoincrement=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("best_ms", Integer),
)


meeting_totals = Table(
    "meeting_totals",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("rival_id", Text, primary_key=True, index=True, info=names(PLAYER)),
    Column("game", Text, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("ahead", Integer, nullable=False),
    Column("behind", Integer, nullable=False),
    Column("last_at", BigInteger, nullable=False),
)
