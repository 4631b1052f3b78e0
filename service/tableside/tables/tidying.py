"""Lets each feature put its affairs right at some tables, which are all locked first."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from tableside.core.features import Point
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables import seats
from tableside.tables.rows import event_log, members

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
        tidying.at_table(tx, table_id, cause)


def after_deletion(tx: Transaction, players: Collection[str]) -> None:
    tidy(tx, AFTER_DELETION, players)


LEAVING = Tidying[str](members.open_tables, seats.leave_for_good)
"""Logs hold no names, so a deleted player's old games stay whole."""
