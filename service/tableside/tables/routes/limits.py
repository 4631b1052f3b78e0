"""How many open tables a player may have."""

from tableside.core import Refusal
from tableside.store.transaction import Transaction
from tableside.tables.rows import members
from tableside.web.call import Call

OPEN_TABLES = 200


def check_open_tables(call: Call, tx: Transaction) -> None:
    """Called once the player has the new table, in the transaction that a refusal undoes."""
    if call.runtime.limits.enabled and len(members.open_tables(tx.session, tx.player)) > OPEN_TABLES:
        detail = f"You are at {OPEN_TABLES} open tables already. Finish or leave one first."
        raise Refusal("too_many_tables", detail, limit=OPEN_TABLES, retry_after=60)
