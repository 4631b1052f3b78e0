"""Who has which table open, and which tables have left a player's list."""

from sqlalchemy import BigInteger, Column, Table, Text

from tableside.store.schema import metadata

# An API process that has feeds open. Its visits count until the lease expires.
leases = Table(
    "leases",
    metadata,
    Column("process_id", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

visits = Table(
    "visits",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("visitor", Text, primary_key=True),
    Column("process_id", Text, primary_key=True),
    sqlite_with_rowid=False,
)

removals = Table(
    "removals",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)
