"""Changes tables: their new events, and all that follows from them, are saved in one transaction."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tableside.core import Json
from tableside.core.codes import new_id
from tableside.store import Database, Session, counters, event_log, members
from tableside.tables import powers, repository
from tableside.tables.actors import SERVER, Actor
from tableside.tables.model.fold import blank
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable
from tableside.tables.origin import Origin
from tableside.tables.repository import Stored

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


Follower = Callable[["Transaction", Change], None]
"""Runs in the transaction that saves a change, while the table is locked."""


@dataclass(frozen=True, slots=True)
class Transaction:
    session: Session
    now: int
    actor: Actor
    followers: Sequence[Follower]
    seen: dict[str, Stored] = field(default_factory=dict)
    """Each table that was made or locked, as the transaction leaves it."""

    @property
    def player(self) -> str:
        assert self.actor.player, "only a player runs this use case"
        return self.actor.player

    def require(self, power: powers.TablePower, stored: Stored) -> None:
        powers.require(power, powers.at_table(stored, self.actor, self.now))

    def locked(self, table_id: str) -> Stored:
        """For a change that belongs to a table, but not in its log."""
        return repository.load(self.session, table_id, lock=True)

    def acting_as(self, actor: Actor) -> "Transaction":
        return replace(self, actor=actor)

    @contextmanager
    def creating(
        self, game: str, options: Json, host: str | None, nonce: str | None, origin: Origin | None = None
    ) -> Iterator[tuple[Stored, Referee]]:
        seed = secrets.token_bytes(SEED_BYTES)
        referee = Referee.of_new_table(game, options, seed, self.now, host, nonce)
        before, code = blank(referee.events[0]), repository.free_code(self.session)
        stored = Stored(new_id(), code, before, seed, secrets.token_hex(16), origin=origin)
        yield stored, referee
        stored.table = referee.table
        repository.insert(self.session, stored, self.now)
        self._follow(Change(stored, before, referee.table, referee.events))

    @contextmanager
    def editing(self, table_id: str) -> Iterator[tuple[Stored, Referee]]:
        """Holds the table's lock while the referee decides, then saves whatever was decided."""
        stored = self.seen[table_id] = repository.load(self.session, table_id, lock=True)
        before = stored.table
        referee = Referee(before, stored.seed, self.now)
        yield stored, referee
        if referee.events:
            stored.table = referee.table
            repository.update(self.session, stored)
            self._follow(Change(stored, before, referee.table, referee.events))

    def _follow(self, change: Change) -> None:
        session, stored, before, after = self.session, change.stored, change.before, change.after
        self.seen[stored.id] = stored
        event_log.append(session, stored.id, change.events)
        if before.version == 0 or (change.moves_people and after.members != before.members):
            members.replace(session, stored.id, after.members)
        if before.version == 0 or change.moves_people:
            repository.meet_strangers(session, stored)
        if after.over and not before.over:
            event_log.free_code(session, stored.id)
            counters.add(session, counters.CLOSED_TABLES_MOVES, after.moves)
        for follower in self.followers:
            follower(self, change)


@dataclass(frozen=True, slots=True)
class Tables:
    """A database's tables, with what follows their changes. `wiring.tables` makes it."""

    database: Database
    followers: Sequence[Follower]

    @contextmanager
    def write(self, now: int, actor: Actor = SERVER) -> Iterator[Transaction]:
        with self.database.write() as session:
            yield Transaction(session, now, actor, self.followers)
