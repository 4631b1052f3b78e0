"""The tasks. One that is lost, repeated or stale changes nothing twice."""

import logging

from tableside import clock
from tableside.store import Unavailable, counters, due
from tableside.store.hints import Question
from tableside.tables import duties, hints
from tableside_workers.context import database

log = logging.getLogger(__name__)


def attend_table(table_id: str, version: int) -> None:
    """A bot's turn, a timer, a deadline, the scoring or the expiry of a table."""
    fields = {"table": table_id, "version": version}
    try:
        duties.attend(database(), table_id, version)
    except Unavailable as error:
        log.warning("Work is put off, as the database is unavailable: %s", error, extra={"fields": fields})
    except Exception:
        log.exception("Work at a table failed, and is put off", extra={"fields": fields})
        with database().write() as session:
            due.put_off(session, table_id, version, clock.now() + due.LONGEST_PUT_OFF)


def think_of_hint(table_id: str, version: int, seat: int) -> None:
    hints.think(database(), Question(table_id, version, seat))


def deliver_notice(delivery_id: str, attempts: int) -> None:
    return


def show_life() -> None:
    """Proves to /readyz that a task can get from the sweep through the broker to a worker."""
    with database().write() as session:
        counters.put(session, counters.WORKER_SEEN_AT, clock.now())


def forget_expired() -> None:
    with database().write() as session:
        due.forget_expired(session, clock.now())


ALL = (attend_table, think_of_hint, deliver_notice, show_life, forget_expired)
