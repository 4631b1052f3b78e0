"""Every table has an owner, whose limits and share of the workers it counts against.

That is whoever made, dealt or imported it and, for a guest, the player whose phone they share.
"""

from tableside.core import Refusal
from tableside.identity.rows import people
from tableside.store.rates import Rate
from tableside.store.transaction import Transaction
from tableside.tables.rows import members, owned

OPEN_TABLES = 200
NEW_TABLES = Rate("new tables", 1000, "you")


def acting(tx: Transaction) -> str:
    """The owner of what the acting player makes."""
    return people.phone_of(tx.session, tx.player)


def require_rate(tx: Transaction, owner: str, tables: int) -> None:
    if tx.limited and NEW_TABLES.left(tx.session, owner, tx.now) < tables:
        raise NEW_TABLES.refusal(tx.now)


def require_allowance(tx: Transaction, owner: str, tables: int) -> None:
    """Asked before making several tables, so that no work is done in vain."""
    require_rate(tx, owner, tables)
    _require_room(tx, owner, tables)


def charge(tx: Transaction, owner: str) -> None:
    """For one new table. The rate's row comes first, as its lock makes an owner's tables take turns."""
    if tx.limited:
        NEW_TABLES.spend(tx.session, owner, tx.now)
    _require_room(tx, owner, 1)


def check_seats(tx: Transaction) -> None:
    """Called once the player is at a new table, whoever owns it. A refusal undoes the transaction."""
    if tx.limited and len(members.open_tables(tx.session, tx.player)) > OPEN_TABLES:
        raise _too_many(f"You are at {OPEN_TABLES} open tables already. Finish or leave one first.")


def _require_room(tx: Transaction, owner: str, tables: int) -> None:
    if tx.limited and owned.count(tx.session, owner) + tables > OPEN_TABLES:
        raise _too_many(
            f"You and your guests may make or deal {OPEN_TABLES} open tables. Finish or close some first."
        )


def _too_many(detail: str) -> Refusal:
    return Refusal("too_many_tables", detail, limit=OPEN_TABLES, retry_after=60)
