"""When the server could be reached."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "uptime",
        Column("began_at", BigInteger, primary_key=True, autoincrement=False),
        Column("seen_at", BigInteger, nullable=False),
        Column("wall_origin", BigInteger, nullable=False),
        Column("clock_origin", BigInteger, nullable=False),
    )
    # So the pause for this very upgrade counts as an outage.
    op.execute("INSERT INTO uptime SELECT 0, value, 0, 0 FROM counters WHERE name = 'worker_seen_at'")
    op.execute("DELETE FROM counters WHERE name = 'worker_seen_at'")
