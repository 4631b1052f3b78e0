"""What each request with an idempotency key did."""

from typing import Any, NamedTuple

import msgspec
from sqlalchemy import BigInteger, Column, Integer, Table, Text, bindparam, select

from tableside.store.database import Session, insert_row
from tableside.store.schema import EXPIRES, PLAYER, metadata, names

# What each request with an idempotency key did.
receipts = Table(
    "receipts",
    metadata,
    Column("player_id", Text, primary_key=True, info=names(PLAYER)),
    Column("key_hash", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("status", Integer, nullable=False),
    Column("made", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False, info=EXPIRES),
    sqlite_with_rowid=False,
)


class Receipt(NamedTuple):
    fingerprint: str
    status: int
    made: dict[str, Any]


_INSERT = insert_row(receipts)
_FIND = select(receipts.c.fingerprint, receipts.c.status, receipts.c.made).where(
    receipts.c.player_id == bindparam("player_id"), receipts.c.key_hash == bindparam("key_hash")
)


def keep(session: Session, player_id: str, key_hash: str, receipt: Receipt, expires_at: int) -> None:
    """A key that is already in use is a Conflict."""
    session.run(
        _INSERT,
        player_id=player_id,
        key_hash=key_hash,
        fingerprint=receipt.fingerprint,
        status=receipt.status,
        made=msgspec.json.encode(receipt.made).decode(),
        expires_at=expires_at,
    )


def find(session: Session, player_id: str, key_hash: str) -> Receipt | None:
    row = session.row(_FIND, player_id=player_id, key_hash=key_hash)
    return None if row is None else Receipt(row[0], row[1], msgspec.json.decode(row[2]))
