"""One transaction of a use case: who runs it, and when."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from tableside.store.database import Database, Session


@dataclass(frozen=True, slots=True)
class Actor:
    player: str | None = None
    in_charge: bool = False
    """Whether it has the host's powers at any table that it acts on."""


SERVER = Actor(in_charge=True)
"""Due work, a room that runs its tables, or the operator."""


@dataclass(frozen=True, slots=True)
class Transaction:
    session: Session
    now: int
    actor: Actor
    limited: bool = False
    """Whether what it makes counts against its owner's limits."""
    seen: dict[str, Any] = field(default_factory=dict)
    """What was made or edited, by its id, as the transaction leaves it."""

    @property
    def player(self) -> str:
        assert self.actor.player, "only a player runs this use case"
        return self.actor.player

    def acting_as(self, actor: Actor) -> "Transaction":
        return replace(self, actor=actor)


@contextmanager
def transaction(
    database: Database, now: int, actor: Actor = SERVER, *, limited: bool = False
) -> Iterator[Transaction]:
    with database.write() as session:
        yield Transaction(session, now, actor, limited)
