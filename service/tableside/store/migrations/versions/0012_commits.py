"""Each writer's last commit, by which a restore is found out."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "commits",
        Column("writer", Text, primary_key=True),
        Column("number", BigInteger, nullable=False),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.alter_column("wakeups", "origin", new_column_name="commit_id")
    for table in ("leases", "visits"):
        op.alter_column(table, "origin", new_column_name="process_id")
