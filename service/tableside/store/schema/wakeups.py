"""How wake-ups pass between processes on SQLite. PostgreSQL has NOTIFY, and leaves this empty."""

from sqlalchemy import Column, Integer, Table, Text

from tableside.store.schema import metadata

# The topics of the latest commits, separated by spaces.
wakeups = Table(
    "wakeups",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("commit_id", Text, nullable=False),
    Column("topics", Text, nullable=False),
)
