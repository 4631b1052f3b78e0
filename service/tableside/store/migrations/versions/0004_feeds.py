"""Presence, and the tables that have left a player's list."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "leases", Column("origin", Text, primary_key=True), Column("expires_at", BigInteger, nullable=False)
    )
    keys = (Column(name, Text, primary_key=True) for name in ("table_id", "visitor", "origin"))
    op.create_table("visits", *keys, sqlite_with_rowid=False)
    keys = (Column(name, Text, primary_key=True) for name in ("player_id", "table_id"))
    op.create_table("removals", *keys, Column("at", BigInteger, nullable=False))
