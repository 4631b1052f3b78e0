"""When the server could be reached."""

from sqlalchemy import BigInteger, Column, Table

from tableside.store.schema import metadata

# A row for each stretch of time in which an API ran. The gaps between them are the outages.
uptime = Table(
    "uptime",
    metadata,
    Column("began_at", BigInteger, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger, nullable=False),
    # The clock's setting in the process that was seen last.
    Column("wall_origin", BigInteger, nullable=False),
    Column("clock_origin", BigInteger, nullable=False),
)
