"""Seasons, sitting out for one game, and spare phones."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("room_members", Column("one_game", Integer, nullable=False, server_default="0"))
    op.add_column("room_members", Column("spare_for", Text))
    op.create_index("ix_room_members_spare_for", "room_members", ["spare_for"])
    op.add_column("series", Column("season_id", Text))
    op.create_table(
        "seasons",
        Column("id", Text, primary_key=True),
        Column("room_id", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("best_of", Integer),
        Column("started_at", BigInteger, nullable=False),
    )
    op.create_index("ix_seasons_room_id", "seasons", ["room_id", "number"], unique=True)
