"""Records that players have uploaded."""

from sqlalchemy import BigInteger, Column, LargeBinary, Table, Text

from tableside.store.schema import metadata

imports = Table(
    "imports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("fingerprint", Text, nullable=False),
    # The file, until a worker has checked it. Then there is either a table or a fault.
    Column("saved", LargeBinary),
    Column("table_id", Text, index=True),
    Column("fault", Text),
    Column("due_at", BigInteger, index=True),
)
