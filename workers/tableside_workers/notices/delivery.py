"""One attempt at a delivery, and what follows from its reply."""

import logging
import random
from functools import partial
from http import HTTPStatus

from tableside.core import clock
from tableside.core.clock import DAY, HOUR, MINUTE, SECOND
from tableside.notifications.outbox import Notice, is_pending
from tableside.settings import Settings
from tableside.store import Database, Session, deliveries, endpoints
from tableside.store.deliveries import Delivery
from tableside.store.endpoints import Endpoint
from tableside.tables import repository
from tableside_workers.notices import courier, push, webhook
from tableside_workers.notices.courier import Letter, Reply
from tableside_workers.notices.lanes import Lanes

log = logging.getLogger(__name__)

PAUSES = (
    *(seconds * SECOND for seconds in (1, 3, 10, 30)),
    *(minutes * MINUTE for minutes in (2, 10)),
    *(hours * HOUR for hours in (1, 3, 8, 12, 24, 24)),
)
JITTER = 0.2
LASTING_FAILURE = 3 * DAY
"""Just under the sum of the pauses, so that one notice failing to its end switches an endpoint off."""
ATTEMPT_LASTS = (courier.MOST_SECONDS + 5) * SECOND
_GONE = {"webhook": {HTTPStatus.GONE}, "push": {HTTPStatus.GONE, HTTPStatus.NOT_FOUND}}

_lanes = Lanes()


def deliver(database: Database, settings: Settings, delivery_id: str, attempts: int) -> None:
    with database.read() as session:
        delivery = deliveries.find(session, delivery_id)
    if delivery is not None and delivery.attempts == attempts:
        _lanes.run(delivery.endpoint_id, delivery.id, partial(_attempt, database, settings, delivery))


def _attempt(database: Database, settings: Settings, delivery: Delivery) -> None:
    with database.write() as session:
        if not deliveries.claim(session, delivery, again_at=clock.now() + ATTEMPT_LASTS):
            return
        endpoint = endpoints.find(session, delivery.endpoint_id)
        # Attempts that ended in a crash count too, so nothing is tried for ever.
        if endpoint is None or endpoint.disabled_at or delivery.attempts > len(PAUSES):
            deliveries.drop(session, delivery.id)
            return

    with database.read() as session:
        letter = _letter(session, settings, endpoint, delivery)
    reply = _send(settings, endpoint, delivery, letter) if letter else None

    with database.write() as session:
        if reply is None:
            deliveries.drop(session, delivery.id)
        else:
            _settle(session, endpoint, delivery, reply, clock.now())


def _letter(session: Session, settings: Settings, endpoint: Endpoint, delivery: Delivery) -> Letter | None:
    """None for a push that has been overtaken by events."""
    notice = Notice.of(delivery)
    if endpoint.kind == "webhook":
        return webhook.letter(delivery.id, endpoint.secret, notice)
    stored, now = repository.load(session, notice.table_id), clock.now()
    has_waited = notice.news == "reminder" or (notice.news == "turn" and delivery.attempts > 0)
    if has_waited and not is_pending(notice, stored.table, now):
        return None
    return push.letter(session, settings, endpoint, notice, stored, now)


def _send(settings: Settings, endpoint: Endpoint, delivery: Delivery, letter: Letter) -> Reply:
    try:
        reply = courier.post(endpoint.url, letter, allow_private=settings.allow_private_webhooks)
        outcome = str(reply.status)
    except courier.Undelivered as error:
        reply, outcome = Reply(status=0), str(error)
    fields = {"endpoint": endpoint.id, "delivery": delivery.id, "attempt": delivery.attempts + 1}
    log.info("Tried to send a notice", extra={"fields": {**fields, "outcome": outcome}})
    return reply


def _settle(session: Session, endpoint: Endpoint, delivery: Delivery, reply: Reply, now: int) -> None:
    if HTTPStatus.OK <= reply.status < HTTPStatus.MULTIPLE_CHOICES:
        deliveries.drop(session, delivery.id)
        endpoints.set_failing_since(session, endpoint.id, None)
        return

    failing_since = endpoint.failing_since or now
    if reply.status in _GONE[endpoint.kind] or now - failing_since >= LASTING_FAILURE:
        _switch_off(session, endpoint, now)
    elif delivery.attempts < len(PAUSES):
        deliveries.put_off(session, delivery.id, now + pause(delivery.attempts, reply))
    else:
        deliveries.drop(session, delivery.id)
    endpoints.set_failing_since(session, endpoint.id, failing_since)


def pause(earlier_attempts: int, reply: Reply) -> int:
    planned = PAUSES[earlier_attempts] * (1 + JITTER * random.random())
    return int(max(planned, min(reply.retry_after_seconds * SECOND, max(PAUSES))))


def _switch_off(session: Session, endpoint: Endpoint, now: int) -> None:
    """A webhook stays listed, so that its owner can see what became of it."""
    if endpoint.kind == "webhook":
        endpoints.disable(session, endpoint.id, now)
    else:
        endpoints.drop(session, endpoint.id)
