"""Reviews of finished games."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from tableside.store.schema import metadata

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("judged", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("findings", Text, nullable=False),
    # Null once the review is whole.
    Column("due_at", BigInteger, index=True),
)
