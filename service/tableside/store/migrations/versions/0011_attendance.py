"""Who was last at which table or room, challenges that wait, and seats that count for nothing."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0011"
down_revision = "0010"

# Until now only the time was kept, so everybody is taken to have been wherever they belong.
_SEEN = """
INSERT INTO attendance
SELECT belongs.place_id, last_seen.player_id, max(last_seen.at)
FROM (
    SELECT room_id AS place_id, id AS player_id FROM room_members
    UNION ALL
    SELECT table_id, player_id FROM members JOIN tables ON tables.id = table_id WHERE open_code IS NOT NULL
) AS belongs
JOIN players ON players.id = belongs.player_id
JOIN last_seen ON last_seen.player_id = coalesce(players.owner_id, players.id)
GROUP BY belongs.place_id, last_seen.player_id
"""


def upgrade() -> None:
    op.create_table(
        "attendance",
        Column("place_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("at", BigInteger, nullable=False),
    )
    op.execute(_SEEN)
    op.create_table(
        "calls", Column("table_id", Text, primary_key=True), Column("due_at", BigInteger, index=True)
    )
    op.add_column("tables", Column("uncounted_bits", Integer))
    op.add_column("room_members", Column("host_since", BigInteger))
    # Their charts ended by the score, not by the places. Each is made again when it is next asked for.
    op.execute("DELETE FROM reviews")
