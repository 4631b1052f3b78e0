"""The last commit of each connection that has made news."""

from sqlalchemy import BigInteger, Column, Table, Text

from tableside.store.schema import metadata

commits = Table(
    "commits",
    metadata,
    Column("writer", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
)
