"""Each queue's sign of life: a task that got from the sweep, through the broker, to a worker's pool."""

from tableside.core import clock
from tableside.jobs.kind import QUEUES
from tableside.store import Session, counters

INTERVAL = 3 * clock.SECOND
LONGEST_SILENCE = 10 * clock.SECOND


def record(session: Session, queue: str, now: int) -> None:
    counters.put(session, f"seen_at:{queue}", now)


def silent_queues(session: Session, now: int) -> list[str]:
    return [queue for queue in QUEUES if now - counters.get(session, f"seen_at:{queue}") > LONGEST_SILENCE]
