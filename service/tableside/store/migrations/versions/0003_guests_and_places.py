"""Guests, pictures, when a player was last seen, and what a list of tables is ordered by."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text, text

from tableside.core import clock

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", Column("avatar", Text))
    op.add_column("players", Column("owner_id", Text))
    op.create_index("ix_players_owner_id", "players", ["owner_id"])
    op.create_table(
        "last_seen", Column("player_id", Text, primary_key=True), Column("at", BigInteger, nullable=False)
    )
    # Nobody counts as away merely because the server did not keep track before.
    op.execute(text("INSERT INTO last_seen SELECT id, :now FROM players").bindparams(now=clock.now()))
    # These are filled in when the snapshots are brought up to date.
    op.add_column("tables", Column("wanted_by", BigInteger))
    op.add_column("tables", Column("closed_at", BigInteger))
