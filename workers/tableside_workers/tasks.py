"""The tasks. One that is lost, repeated or stale changes nothing twice."""

import logging
from contextlib import suppress

from tableside import wiring
from tableside.analysis import hints
from tableside.core import clock
from tableside.store import Unavailable, counters, due
from tableside.store.hints import Question
from tableside.tables.due import duties
from tableside_workers.context import database, settings

log = logging.getLogger(__name__)


def attend_table(table_id: str, version: int) -> None:
    """A bot's turn, a timer, a deadline, the scoring or the expiry of a table."""
    fields = {"table": table_id, "version": version}
    try:
        duties.attend(wiring.tables(database()), table_id, version)
    except Unavailable as error:
        log.warning("Work is put off, as the database is unavailable: %s", error, extra={"fields": fields})
    except Exception:
        log.exception("Work at a table failed, and is put off", extra={"fields": fields})
        with database().write() as session:
            due.put_off(session, table_id, version, clock.now() + due.LONGEST_PUT_OFF)


def think_of_hint(table_id: str, version: int, seat: int) -> None:
    hints.think(database(), Question(table_id, version, seat))


def deliver_notice(delivery_id: str, attempts: int) -> None:
    # pywebpush is slow to import, and the other queues' workers have no use for it.
    from tableside_workers.notices.delivery import deliver

    deliver(database(), settings(), delivery_id, attempts)


def show_life() -> None:
    """Proves to /readyz that a task can get from the sweep through the broker to a worker."""
    with suppress(Unavailable), database().write() as session:
        counters.put(session, counters.WORKER_SEEN_AT, clock.now())


def forget_expired() -> None:
    due.forget_expired(database(), clock.now())


ALL = (attend_table, think_of_hint, deliver_notice, show_life, forget_expired)
