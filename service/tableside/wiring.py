"""Where the features are joined to the core. A new feature adds a line to each list that concerns it."""

from collections.abc import Callable

from tableside.notifications import outbox
from tableside.store import Database, people
from tableside.tables import seats
from tableside.tables.transactions import Follower, Tables, Transaction

FOLLOWERS: tuple[Follower, ...] = (outbox.record,)
"""What follows each change of a table, in this order and in the same transaction."""

ERASERS: tuple[Callable[[Transaction, str], None], ...] = (seats.leave_every_table,)
"""What is done about a player who is deleted, before their own rows go."""


def tables(database: Database) -> Tables:
    return Tables(database, FOLLOWERS)


def erase_player(tx: Transaction, player: str) -> None:
    for erase in ERASERS:
        erase(tx, player)
    people.erase(tx.session, player)
