"""The server's owners, signing a player in again, and what a browser takes to another address."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "server_owners",
        Column("player_id", Text, primary_key=True),
        Column("since", BigInteger, nullable=False),
    )
    op.create_table(
        "owner_devices", Column("token_hash", Text, primary_key=True), Column("url", Text, nullable=False)
    )
    op.create_table(
        "sign_in_requests",
        Column("id", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("token_hash", Text, nullable=False),
        Column("number", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.create_table(
        "sign_ins", Column("player_id", Text, primary_key=True), Column("at", BigInteger, nullable=False)
    )
    op.create_table(
        "parcels",
        Column("code_hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False, index=True),
        Column("sealed", Text, nullable=False),
        Column("expires_at", BigInteger, nullable=False),
    )
