"""Numbers that every process shares."""

from sqlalchemy import BigInteger, Column, Table, Text

from tableside.store.schema import metadata

# Counts that every process shares. Those of rate limits expire.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
    Column("expires_at", BigInteger),
)
