"""One attempt at a delivery, and what follows from its response."""

import logging
import random
from functools import partial
from http import HTTPStatus

from tableside.core import clock
from tableside.core.clock import DAY, HOUR, MINUTE, SECOND
from tableside.notifications import wording
from tableside.notifications.addresses import Target
from tableside.notifications.couriers import chat, outbound, push, webhook
from tableside.notifications.couriers.lanes import Lanes, Place
from tableside.notifications.couriers.outbound import Request, Response
from tableside.notifications.outbox import Notice, is_welcome
from tableside.notifications.rows import deliveries, endpoints
from tableside.notifications.rows.deliveries import Delivery
from tableside.notifications.rows.endpoints import Endpoint
from tableside.notifications.table_news import is_pending
from tableside.settings import Settings
from tableside.store import Database, Session
from tableside.tables import repository
from tableside.tables.rows import event_log

log = logging.getLogger(__name__)

PAUSES = (
    *(seconds * SECOND for seconds in (1, 3, 10, 30)),
    *(minutes * MINUTE for minutes in (2, 10)),
    *(hours * HOUR for hours in (1, 3, 8, 12, 24, 24)),
)
JITTER = 0.2
LASTING_FAILURE = 3 * DAY
"""Just under the sum of the pauses, so that one notice failing to its end switches an endpoint off."""
ATTEMPT_LASTS = (outbound.MOST_SECONDS + 5) * SECOND
_GONE = {HTTPStatus.GONE, HTTPStatus.NOT_FOUND}
_REFUSED = set(range(HTTPStatus.BAD_REQUEST, HTTPStatus.INTERNAL_SERVER_ERROR)) - _GONE

MOST_WAITING = 1000
"""For one endpoint that cannot keep up."""
LONGEST_WAIT = 10 * MINUTE

_lanes = Lanes()


def deliver(database: Database, settings: Settings, delivery_id: str, attempts: int) -> None:
    with database.read() as session:
        delivery, owner = deliveries.find(session, delivery_id), deliveries.owner(session, delivery_id)
    if delivery is None or delivery.attempts != attempts:
        return
    attempt = partial(_attempt, database, settings, delivery)
    if place := _lanes.add(owner or "", delivery.endpoint_id, delivery.id, attempt):
        _wait_longer(database, delivery, place)
    _lanes.work()


def _wait_longer(database: Database, delivery: Delivery, place: Place) -> None:
    """It has waited out its lease. A long line must not be handed out over and over, nor grow for ever."""
    with database.write() as session:
        if place.behind >= MOST_WAITING:
            _lanes.remove(delivery.endpoint_id, delivery.id)
            deliveries.drop(session, delivery.id)
        else:
            again_at = clock.now() + min((place.ahead + 1) * ATTEMPT_LASTS, LONGEST_WAIT)
            deliveries.DUE.postpone(session, (delivery.id, delivery.attempts), again_at)


def _attempt(database: Database, settings: Settings, delivery: Delivery) -> None:
    with database.write() as session:
        endpoint = endpoints.find(session, delivery.endpoint_id)
        if endpoint and endpoint.quiet_until and endpoint.quiet_until > clock.now():
            deliveries.postpone(session, delivery.id, endpoint.quiet_until)
            return
        if not deliveries.claim(session, delivery, again_at=clock.now() + ATTEMPT_LASTS):
            return
        # Attempts that ended in a crash count too, so nothing is tried for ever.
        if endpoint is None or endpoint.disabled_at or delivery.attempts > len(PAUSES):
            deliveries.drop(session, delivery.id)
            return

    with database.read() as session:
        request = _request(session, settings, endpoint, delivery)
    response = _send(settings, endpoint, delivery, request) if request else None

    with database.write() as session:
        if response is None:
            deliveries.drop(session, delivery.id)
        else:
            _settle(session, endpoint, delivery, response, clock.now())


def _request(session: Session, settings: Settings, endpoint: Endpoint, delivery: Delivery) -> Request | None:
    """None for a notice that has been overtaken by events."""
    notice = Notice.of(delivery)
    if not is_welcome(session, notice, endpoint.player_id):
        return None
    if _is_for_a_program(endpoint):
        return webhook.request(delivery.id, endpoint, notice)
    stored, now = None, clock.now()
    if notice.table_id:
        if event_log.version(session, notice.table_id) is None:
            return None  # The table has been pruned.
        stored = repository.load(session, notice.table_id)
        has_waited = delivery.attempts > 0 or (endpoint.quiet_until or 0) > notice.at
        if (has_waited or notice.news != "turn") and not is_pending(notice, stored.table, now):
            return None
    message = wording.message(session, endpoint, notice, stored)
    if endpoint.chat:
        return chat.request(endpoint.chat, message, settings)
    return push.request(session, settings, endpoint, notice, message, now)


def _is_for_a_program(endpoint: Endpoint) -> bool:
    return endpoint.kind == "webhook" and endpoint.chat is None


def _send(settings: Settings, endpoint: Endpoint, delivery: Delivery, request: Request) -> Response:
    try:
        response = outbound.post(endpoint.url, request, allow_private=settings.allow_private_webhooks)
        outcome = str(response.status)
    except outbound.NoResponse as error:
        response, outcome = Response(status=0), str(error)
    fields = {"endpoint": endpoint.id, "delivery": delivery.id, "attempt": delivery.attempts + 1}
    details = {"fields": {**fields, "outcome": outcome}}
    if endpoint.kind == "push" and response.status in _REFUSED:
        # Unlike a webhook's refusal, this is for whoever runs the server to mend.
        log.warning("%s refused a push", Target.of(endpoint.url).host, extra=details)
    else:
        log.info("Tried to send a notice", extra=details)
    return response


def _settle(session: Session, endpoint: Endpoint, delivery: Delivery, response: Response, now: int) -> None:
    if quiet := _quiet_after(endpoint, response):
        endpoints.keep_quiet(session, endpoint.id, now + quiet)
    if HTTPStatus.OK <= response.status < HTTPStatus.MULTIPLE_CHOICES:
        deliveries.drop(session, delivery.id)
        endpoints.set_failing_since(session, endpoint.id, None)
        return

    failing_since = endpoint.failing_since or now
    # A program's 404 may last only while it is being deployed.
    gone = {HTTPStatus.GONE} if _is_for_a_program(endpoint) else _GONE
    if response.status in gone or now - failing_since >= LASTING_FAILURE:
        _switch_off(session, endpoint, now)
    elif delivery.attempts < len(PAUSES):
        deliveries.postpone(session, delivery.id, now + pause(delivery.attempts, response))
    else:
        deliveries.drop(session, delivery.id)
    endpoints.set_failing_since(session, endpoint.id, failing_since)


def pause(earlier_attempts: int, response: Response) -> int:
    planned = PAUSES[earlier_attempts] * (1 + JITTER * random.random())
    return max(int(planned), _asked_for(response))


def _quiet_after(endpoint: Endpoint, response: Response) -> int:
    """A rate limit holds for all that waits for the endpoint, and not for one notice alone."""
    is_limited = response.status == HTTPStatus.TOO_MANY_REQUESTS
    return max(chat.PAUSE_BETWEEN.get(endpoint.chat, 0), _asked_for(response) if is_limited else 0)


def _asked_for(response: Response) -> int:
    return int(min(response.retry_after_seconds * SECOND, max(PAUSES)))


def _switch_off(session: Session, endpoint: Endpoint, now: int) -> None:
    """A webhook stays listed, so that its owner can see what became of it."""
    if endpoint.kind == "webhook":
        endpoints.disable(session, endpoint.id, now)
    else:
        endpoints.drop(session, endpoint.id)
