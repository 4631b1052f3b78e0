"""A kind of job."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from tableside.core import clock
from tableside.core.features import Point
from tableside.jobs import due
from tableside.settings import Settings
from tableside.store import Database, Unavailable
from tableside.store.database import Row

log = logging.getLogger(__name__)

TIMERS = "timers"
"""For what is over in milliseconds, and must be on time."""
THINKING = "thinking"
"""For what computes. A task takes two seconds at most, so longer work is done in steps."""
NOTICES = "notices"
"""For what waits for other machines."""
QUEUES = (TIMERS, THINKING, NOTICES)

HURRIED_THINK_MS = 50


@dataclass(frozen=True, slots=True)
class Job:
    """What a task works with."""

    database: Database
    settings: Settings
    hurried: bool = False
    """Whether the worker is too busy for a long search."""

    def think_ms(self, wanted: int) -> int:
        return min(wanted, HURRIED_THINK_MS) if self.hurried else wanted


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    query: due.Query
    task: Callable[..., None]
    """Takes a Job and the row's key, and ends by deleting the row or writing its next `due_at`.

    It may be run twice, late, or for a row that has changed or gone, and must then change nothing twice.
    """
    queue: str = TIMERS
    lease: int = 4 * clock.SECOND
    """Work that is handed out and not done by then is handed out again."""
    early: int = 0
    """How long before its time it is handed out, for a task that waits for the exact moment."""
    thinks: bool = False
    """Its task would like to compute for long, and asks `Job.think_ms` how long it may."""

    def run(self, job: Job, key: Row) -> None:
        """A task that fails is tried again later, and holds up no other."""
        fields = {"fields": {"job": self.name, "key": key}}
        try:
            self.task(job, *key)
        except Unavailable as error:
            log.warning("A job must wait, as the database is unavailable: %s", error, extra=fields)
        except Exception:
            log.exception("A job failed, and is postponed", extra=fields)
            with job.database.write() as session:
                self.query.postpone(session, key, clock.now() + self.query.pause_after_failure)


JOBS = Point[Kind]()
"""The work that comes due by itself."""
CHORES = Point[Callable[[Database], None]]()
"""Slow work that no row asks for. Each is run hourly, and finds out whether there is anything to do."""
