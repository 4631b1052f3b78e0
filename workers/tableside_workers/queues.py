"""The queues. Each has a worker of its own, so a thinking bot or a slow receiver never delays a timer."""

import os
from dataclasses import dataclass

from tableside.jobs.kind import NOTICES, THINKING, TIMERS


@dataclass(frozen=True, slots=True)
class Queue:
    pool: str
    concurrency: int
    batch: int
    """How many jobs are sent at once. What is sent can no longer be overtaken."""
    stall_seconds: int
    """A pool that holds tasks and ends none for this long has stopped."""
    niceness: int = 0


# Three to six processes for long searches, and two that `search_slots` keeps free for other work.
_THINKERS = min(max(os.cpu_count() or 1, 3), 6) + 2

QUEUES = {
    TIMERS: Queue(pool="threads", concurrency=16, batch=100, stall_seconds=20),
    THINKING: Queue(pool="prefork", concurrency=_THINKERS, batch=4, stall_seconds=6, niceness=5),
    NOTICES: Queue(pool="threads", concurrency=64, batch=100, stall_seconds=120),
}
