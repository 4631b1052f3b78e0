"""Webhooks that post to a chat, for a player or for a room."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("endpoints", Column("chat", Text))
    op.add_column("endpoints", Column("group_id", Text))
    op.add_column("endpoints", Column("quiet_until", BigInteger))
    op.create_index("ix_endpoints_group_id", "endpoints", ["group_id"])
