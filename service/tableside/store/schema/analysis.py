"""What has been asked of the bots."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from tableside.store.schema import metadata

hints = Table(
    "hints",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("answer", Text),
    Column("due_at", BigInteger, index=True),
    Column("expires_at", BigInteger, nullable=False),
)
