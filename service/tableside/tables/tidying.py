"""Lets each feature clear up at several tables, as after a deletion or a block. All are locked first."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from tableside.core.features import Point
from tableside.store import Session
from tableside.store.transaction import SERVER, Transaction
from tableside.tables import lobby, seats
from tableside.tables.repository import Unreadable
from tableside.tables.rows import event_log, members, owned
from tableside.tables.transactions import locked_table

Cause = TypeVar("Cause")


@dataclass(frozen=True)
class Tidying(Generic[Cause]):
    tables: Callable[[Session, Cause], Iterable[str]]
    at_table: Callable[[Transaction, str, Cause], None]


AFTER_DELETION = Point[Tidying[str]]()
"""The cause is the deleted player's id."""


def tidy(tx: Transaction, point: Point[Tidying[Cause]], causes: Collection[Cause]) -> None:
    steps = [
        (tidying, table_id, cause)
        for tidying in tx.session.features[point]
        for cause in causes
        for table_id in dict.fromkeys(tidying.tables(tx.session, cause))
    ]
    event_log.lock(tx.session, {table_id for _, table_id, _ in steps})
    for tidying, table_id, cause in steps:
        with suppress(Unreadable):  # One damaged table must not keep a player from leaving.
            tidying.at_table(tx, table_id, cause)


def after_deletion(tx: Transaction, players: Collection[str]) -> None:
    tidy(tx, AFTER_DELETION, players)


def _bequeath(tx: Transaction, table_id: str, owner: str) -> None:
    """It passes to a host of its room, or to somebody who is at it. With neither, it is closed."""
    stored = locked_table(tx, table_id)
    at_it = [person.phone for person in stored.people.values() if owner not in (person.id, person.phone)]
    if heirs := [*sorted(stored.group.host_phones if stored.group else ()), *at_it]:
        owned.pass_on(tx.session, table_id, heirs[0])
    elif stored.table.status in ("lobby", "playing"):
        lobby.close(tx.acting_as(SERVER), table_id)


LEAVING = Tidying[str](members.open_tables, seats.leave_for_good)
"""Logs hold no names, so a deleted player's old games stay whole."""
BEQUEATHING = Tidying[str](owned.open_tables, _bequeath)
