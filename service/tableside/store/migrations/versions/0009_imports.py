"""Uploaded records."""

from alembic import op
from sqlalchemy import BigInteger, Column, LargeBinary, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "imports",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("at", BigInteger, nullable=False),
        Column("fingerprint", Text, nullable=False),
        Column("saved", LargeBinary),
        Column("table_id", Text, index=True),
        Column("fault", Text),
        Column("due_at", BigInteger, index=True),
    )
