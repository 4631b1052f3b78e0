"""What a browser keeps, on its way to the same browser at another of the server's addresses.

It holds tokens, so it is encrypted with its code, which is not stored.
"""

import base64
import hmac
from typing import TYPE_CHECKING

from sqlalchemy import BigInteger, Column, Table, Text, bindparam

from tableside.core.clock import MINUTE
from tableside.core.codes import derived_code, hashed, new_id, normalise
from tableside.players.transfers import unknown_code
from tableside.store import Session
from tableside.store.database import insert_row
from tableside.store.schema import EXPIRES, PLAYER, metadata, names
from tableside.store.transaction import Transaction

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

LASTS = MINUTE
CODE_LENGTH = 32

parcels = Table(
    "parcels",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("sealed", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False, info=EXPIRES),
)

_INSERT = insert_row(parcels)
_DROP = parcels.delete().where(parcels.c.player_id == bindparam("player_id"))
_TAKE = (
    parcels.delete()
    .where(parcels.c.code_hash == bindparam("code_hash"), parcels.c.expires_at > bindparam("now"))
    .returning(parcels.c.sealed)
)


def leave(tx: Transaction, token: str, content: str) -> str:
    """Replaces the player's earlier parcel, and returns the salt that `code_for` takes."""
    salt = new_id()
    code = code_for(token, salt)
    sealed = _cipher(code).encrypt(content.encode()).decode()
    tx.session.run(_DROP, player_id=tx.player)
    tx.session.run(
        _INSERT, code_hash=hashed(code), player_id=tx.player, sealed=sealed, expires_at=tx.now + LASTS
    )
    return salt


def code_for(token: str, salt: str) -> str:
    return normalise(derived_code(token, salt, CODE_LENGTH))


def collect(session: Session, typed: str, now: int) -> str:
    code = normalise(typed)
    if (sealed := session.value(_TAKE, code_hash=hashed(code), now=now)) is None:
        raise unknown_code()
    return _cipher(code).decrypt(sealed).decode()


def _cipher(code: str) -> "Fernet":
    # The library is large, and most servers never carry a parcel.
    from cryptography.fernet import Fernet

    return Fernet(base64.urlsafe_b64encode(hmac.digest(code.encode(), b"parcel", "sha256")))
