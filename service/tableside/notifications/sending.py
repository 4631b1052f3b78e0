"""The job of sending what is in the outbox."""

from tableside.core import clock
from tableside.jobs.kind import NOTICES, Job, Kind
from tableside.notifications.rows import deliveries


def deliver(job: Job, delivery_id: str, attempts: int) -> None:
    # Only the workers speak to other machines, and the libraries for that are slow to import.
    from tableside.notifications.couriers import delivery

    delivery.deliver(job.database, job.settings, delivery_id, attempts)


DELIVERIES = Kind("deliveries", deliveries.DUE, deliver, NOTICES, lease=20 * clock.SECOND)
