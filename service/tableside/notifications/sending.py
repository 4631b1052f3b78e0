"""The job of sending what is in the outbox."""

from pkgutil import resolve_name

from tableside.core import clock
from tableside.jobs.kind import NOTICES, Job, Kind
from tableside.store import deliveries


def deliver(job: Job, delivery_id: str, attempts: int) -> None:
    # Found by name: only the workers speak to other machines, and their libraries are slow to import.
    attempt = resolve_name("tableside_workers.notices.delivery:deliver")
    attempt(job.database, job.settings, delivery_id, attempts)


DELIVERIES = Kind("deliveries", deliveries.DUE, deliver, NOTICES, lease=20 * clock.SECOND)
