"""The queues. Each has a worker of its own, so a thinking bot or a slow receiver never delays a timer."""

import os
from dataclasses import dataclass

from tableside.tables.due.schedule import THINKING, TIMERS

NOTICES = "notices"


@dataclass(frozen=True, slots=True)
class Queue:
    pool: str
    concurrency: int
    poll_seconds: float
    """How often the embedded broker is looked at."""
    niceness: int = 0


QUEUES = {
    TIMERS: Queue(pool="threads", concurrency=16, poll_seconds=0.01),
    THINKING: Queue(
        pool="prefork", concurrency=min(max(os.cpu_count() or 1, 3), 8), poll_seconds=0.02, niceness=5
    ),
    NOTICES: Queue(pool="threads", concurrency=32, poll_seconds=0.1),
}
