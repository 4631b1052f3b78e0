"""Reviews of finished games."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "reviews",
        Column("table_id", Text, primary_key=True),
        Column("judged", Integer, nullable=False),
        Column("moves", Integer, nullable=False),
        Column("findings", Text, nullable=False),
        Column("due_at", BigInteger, index=True),
    )
