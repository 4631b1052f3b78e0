"""A room's watch key."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("rooms", Column("watch_key_hash", Text))
    op.create_index("ix_rooms_watch_key_hash", "rooms", ["watch_key_hash"])
