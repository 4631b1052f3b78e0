"""What passes between players, outside any table's log."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from tableside.store.schema import metadata

messages = Table(
    "messages",
    metadata,
    Column("table_id", Text, primary_key=True),
    # It rises with each message of a table, even past those that have been erased.
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", Text, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("text", Text),
    Column("reaction", Text),
)

# How far each player has read at a table.
readers = Table(
    "readers",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True, index=True),
    Column("read_up_to", BigInteger, nullable=False),
    Column("unread", Integer, nullable=False),
    Column("muted", Integer, nullable=False),
)

# A message that was written while this player had its writer blocked.
withheld = Table(
    "withheld",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", Text, primary_key=True, index=True),
)

nudges = Table(
    "nudges",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
    Column("sender_id", Text, primary_key=True, index=True),
    Column("turn", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    # A blocked player's nudge is kept too, so that their next is refused as anybody's would be.
    Column("heard", Integer, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("sender_id", Text, nullable=False, index=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("declined", Integer, nullable=False),
)

# A live challenge that has had to wait for somebody. It comes due when anybody arrives at it.
calls = Table(
    "calls", metadata, Column("table_id", Text, primary_key=True), Column("due_at", BigInteger, index=True)
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("blocked_id", Text, primary_key=True, index=True),
)

holidays = Table(
    "holidays",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
)

# A move that is secret until its turn comes.
queued_moves = Table(
    "queued_moves",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
    Column("move", Text, nullable=False),
    # It could not be made, and stays until its player has been able to learn that.
    Column("dropped", Integer, nullable=False, server_default="0"),
)

# A finished game, for each of its people. It outlasts a table that is pruned.
results = Table(
    "results",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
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
    Column("player_id", Text, primary_key=True),
    Column("rival_id", Text, primary_key=True, index=True),
    Column("table_id", Text, primary_key=True),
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
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("practice", Integer, primary_key=True, autoincrement=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("best_ms", Integer),
)

meeting_totals = Table(
    "meeting_totals",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("rival_id", Text, primary_key=True, index=True),
    Column("game", Text, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("ahead", Integer, nullable=False),
    Column("behind", Integer, nullable=False),
    Column("last_at", BigInteger, nullable=False),
)
