"""An owner for every table, room and series, and the closed lobbies that wait to be removed."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0013"
down_revision = "0012"

_PHONE = "SELECT coalesce(players.owner_id, players.id) FROM players"
# Who made or dealt a thing was not kept. So it goes to a room's first host, and to the first at a table.
_OWNERS = (
    f"""UPDATE rooms SET owner_id = (
        {_PHONE} JOIN room_members ON room_members.id = players.id
        WHERE room_id = rooms.id AND role <> 'removed' ORDER BY host DESC, arrival LIMIT 1
    )""",
    "UPDATE series SET owner_id = (SELECT owner_id FROM rooms WHERE rooms.id = series.room_id)",
    f"""UPDATE tables SET owner_id = coalesce(
        ({_PHONE} JOIN imports ON player_id = players.id WHERE table_id = tables.id),
        (SELECT owner_id FROM rooms WHERE rooms.id = tables.room_id),
        (
            {_PHONE} JOIN members ON player_id = players.id
            WHERE table_id = tables.id ORDER BY coalesce(seat, -1) LIMIT 1
        )
    )""",
)


def upgrade() -> None:
    for table in ("tables", "rooms", "series"):
        op.add_column(table, Column("owner_id", Text))
    for statement in _OWNERS:
        op.execute(statement)
    op.create_index("ix_tables_owner_id", "tables", ["owner_id", "open_code"])
    op.create_index("ix_rooms_owner_id", "rooms", ["owner_id"])
    op.create_index("ix_series_owner_id", "series", ["owner_id"])
    op.create_table(
        "discards",
        Column("table_id", Text, primary_key=True),
        Column("due_at", BigInteger, nullable=False, index=True),
    )
    op.add_column("removals", Column("expires_at", BigInteger))
    op.create_index("ix_removals_table_id", "removals", ["table_id"])
