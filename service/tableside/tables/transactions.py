"""Changes tables: their new events, and all that follows from them, are saved in one transaction."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from tableside.core import Json
from tableside.core.codes import new_id
from tableside.core.features import Point
from tableside.store import counters
from tableside.store.transaction import Transaction
from tableside.tables import owners, repository
from tableside.tables.group import Group
from tableside.tables.model.fold import blank
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log, members
from tableside.tables.rows.totals import CLOSED_TABLES_MOVES

SEED_BYTES = 32


@dataclass(frozen=True, slots=True)
class Change:
    stored: Stored
    before: AnyTable
    """For a new table, the blank that its first event is applied to."""
    after: AnyTable
    events: Sequence[Json]

    @property
    def moves_people(self) -> bool:
        """Whether the seats or the host have changed hands. Only then can the members differ."""
        return self.after.seats_version != self.before.seats_version or self.after.host != self.before.host


FOLLOWERS = Point[Callable[[Transaction, Change], None]]()
"""Each runs in the transaction that saves a change, while the table is locked.

One that may change the table again goes last, so that the others hear of the first change before it.
"""


def locked_table(tx: Transaction, table_id: str) -> Stored:
    """For a change that belongs to a table, but not in its log."""
    return repository.load(tx.session, table_id, lock=True)


@contextmanager
def creating_table(
    tx: Transaction,
    game: str,
    options: Json,
    host: str | None,
    nonce: str | None,
    group: Group | None = None,
    *,
    owner: str | None = None,
) -> Iterator[tuple[Stored, Referee]]:
    """Its owner is the acting player's, unless it is made for another."""
    owner = owner or owners.acting(tx)
    owners.charge(tx, owner)
    seed = secrets.token_bytes(SEED_BYTES)
    referee = Referee.of_new_table(game, options, seed, tx.now, host, nonce)
    before, code = blank(referee.events[0]), repository.free_code(tx.session)
    stored = Stored(new_id(), code, before, seed, secrets.token_hex(16), group=group, owner_id=owner)
    yield stored, referee
    stored.table = referee.table
    repository.insert(tx.session, stored, tx.now)
    _follow(tx, Change(stored, before, referee.table, referee.events))


@contextmanager
def editing_table(tx: Transaction, table_id: str) -> Iterator[tuple[Stored, Referee]]:
    """Holds the table's lock while the referee decides, then saves whatever was decided."""
    stored = tx.seen[table_id] = locked_table(tx, table_id)
    before = stored.table
    referee = Referee(before, stored.seed, tx.now)
    yield stored, referee
    if referee.events:
        stored.table = referee.table
        repository.update(tx.session, stored)
        _follow(tx, Change(stored, before, referee.table, referee.events))


def _follow(tx: Transaction, change: Change) -> None:
    session, stored, before, after = tx.session, change.stored, change.before, change.after
    tx.seen[stored.id] = stored
    event_log.append(session, stored.id, change.events)
    if before.version == 0 or (change.moves_people and after.members != before.members):
        members.replace(session, stored.id, after.members)
    if before.version == 0 or change.moves_people:
        repository.meet_strangers(session, stored)
    if after.over and not before.over:
        event_log.free_code(session, stored.id)
        counters.add(session, CLOSED_TABLES_MOVES, after.moves)
    for follower in session.features[FOLLOWERS]:
        follower(tx, change)
