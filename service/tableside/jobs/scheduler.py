"""Decides which due work goes next, and leases it. The backlog stays in the database, not in the broker."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tableside.core import clock
from tableside.jobs import due
from tableside.jobs.kind import Kind
from tableside.store import Database, Session
from tableside.store.database import Row

MEMORY = 10 * clock.SECOND
"""An owner with nothing waiting, who has not been served for this long, goes first like a newcomer."""


class Leased(NamedTuple):
    kind: Kind
    key: Row
    owner: str | None


class _Line:
    """One kind's waiting work. Its owners take turns, and whoever was served longest ago goes first."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self._served_at: dict[str | None, int] = {}

    def in_order(self, session: Session, now: int) -> Iterator[Leased]:
        by = now + self.kind.early
        return self._taking_turns(self.kind.query.waiting(session, by), by)

    def _taking_turns(self, waiting: Sequence[due.Waiting], now: int) -> Iterator[Leased]:
        owned: dict[str | None, deque[due.Waiting]] = defaultdict(deque)
        for work in waiting:
            owned[work.owner].append(work)
        self._served_at = {
            who: at for who, at in self._served_at.items() if who in owned or at > now - MEMORY
        }
        line = deque(sorted(owned, key=lambda owner: self._served_at.get(owner, 0)))
        while line:
            owner = line.popleft()
            work, self._served_at[owner] = owned[owner].popleft(), now
            if owned[owner]:
                line.append(owner)
            yield Leased(self.kind, work.key, owner)


class Scheduler:
    """Any number may run at once, as a lease is one atomic update."""

    def __init__(self, database: Database, kinds: Sequence[Kind]) -> None:
        self._database = database
        self._kinds = kinds
        self._lines = [_Line(kind) for kind in kinds]

    def upcoming(self, session: Session, by: int) -> dict[Kind, int]:
        """When each kind next has work to hand out, for those with work that is due by then."""
        times = due.earliest(session, [kind.query for kind in self._kinds], by)
        return {kind: at - kind.early for kind, at in zip(self._kinds, times, strict=True) if at is not None}

    def lease(self, kinds: Sequence[Kind], now: int, most: int) -> list[Leased]:
        """The next jobs of these kinds. The kinds take turns too, so a flood of one starves no other."""
        with self._database.read() as session:
            turns = deque((line, line.in_order(session, now)) for line in self._lines if line.kind in kinds)
        chosen: list[Leased] = []
        while turns and len(chosen) < most:
            line, jobs = turns.popleft()
            if job := next(jobs, None):
                chosen.append(job)
                turns.append((line, jobs))
                self._lines.remove(line)
                self._lines.append(line)
        with self._database.write() as session:
            return [
                job
                for job in chosen
                if job.kind.query.lease(session, job.key, now + job.kind.early, now + job.kind.lease)
            ]
