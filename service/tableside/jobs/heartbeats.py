"""Each queue's sign of life: a task that got from the sweep, through the broker, to a worker's pool."""

from tableside.core import clock
from tableside.jobs.kind import QUEUES
from tableside.store import Session, counters

INTERVAL = 3 * clock.SECOND
LONGEST_SILENCE = 10 * clock.SECOND


def record(session: Session, queue: str, now: int) -> None:
    counters.put(session, counters.seen_at(queue), now)


def silent_queues(session: Session, now: int) -> list[str]:
    silence = {queue: now - counters.get(session, counters.seen_at(queue)) for queue in QUEUES}
    return [queue for queue, ms in silence.items() if ms > LONGEST_SILENCE]
