"""When the server could be reached, and what its clock said. The APIs keep this record."""

import logging
import threading
import time
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Table, bindparam, select

from tableside.core import clock
from tableside.store import counters
from tableside.store.database import Conflict, Database, Session, Unavailable, insert_row
from tableside.store.schema import metadata

# A row for each stretch of time in which an API ran. The gaps between them are the outages.
uptime = Table(
    "uptime",
    metadata,
    Column("began_at", BigInteger, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger, nullable=False),
    # The clock's setting in the process that was seen last.
    Column("wall_origin", BigInteger, nullable=False),
    Column("clock_origin", BigInteger, nullable=False),
)


log = logging.getLogger(__name__)

HEARTBEAT = clock.SECOND
SHORTEST_OUTAGE = 3 * clock.SECOND


class Stretch(NamedTuple):
    began_at: int
    seen_at: int
    wall_origin: int
    clock_origin: int


_LATEST = select(uptime).order_by(uptime.c.began_at.desc()).limit(1)
_SINCE = select(uptime.c.began_at, uptime.c.seen_at).where(uptime.c.seen_at >= bindparam("since"))
_BEGIN = insert_row(uptime)
_EXTEND = (
    uptime.update()
    .where(uptime.c.began_at == bindparam("stretch"), uptime.c.seen_at < bindparam("seen_at"))
    .values({name: bindparam(name) for name in Stretch._fields[1:]})
)


def latest(session: Session) -> Stretch | None:
    row = session.row(_LATEST)
    return None if row is None else Stretch(*row)


def set_clock(session: Session) -> Stretch | None:
    """Brings this process's clock level with the others', and with the last run's."""
    if stretch := latest(session):
        clock.not_before(stretch.seen_at)
        clock.adopt(clock.Setting(stretch.wall_origin, stretch.clock_origin))
    return stretch


def extend(session: Session, stretch: Stretch, now: int) -> None:
    wall, ours = clock.setting()
    session.run(_EXTEND, stretch=stretch.began_at, seen_at=now, wall_origin=wall, clock_origin=ours)


def heartbeat(database: Database) -> None:
    with database.read() as session:
        # A worker whose clock is ahead would take the APIs to be down, and fire no deadline.
        clock.not_before(counters.get(session, counters.seen_at("timers")))
        stretch, now = set_clock(session), clock.now()
    if stretch and now - stretch.seen_at < HEARTBEAT // 2:
        return  # Another API has just done it.
    with suppress(Conflict), database.write() as session:
        if stretch and now - stretch.seen_at < SHORTEST_OUTAGE:
            extend(session, stretch, now)
        else:
            session.run(_BEGIN, **Stretch(now if stretch else 0, now, *clock.setting())._asdict())


def keep_record(database: Database) -> None:
    """For an API, before it serves. A database that is away leaves a gap, as it should."""

    def beat() -> None:
        try:
            heartbeat(database)
        except Unavailable:
            pass
        except Exception:
            # It must go on: without heartbeats no deadline would ever fire.
            log.exception("The uptime could not be recorded")

    def keep_beating() -> None:
        while not database.topics.closed:
            beat()
            time.sleep(HEARTBEAT / clock.SECOND)

    beat()
    threading.Thread(target=keep_beating, name="uptime", daemon=True).start()


def down_since(session: Session, now: int) -> int | None:
    """When the outage began that is not known to be over, if there is one."""
    stretch = latest(session)
    return stretch.seen_at if stretch and now - stretch.seen_at >= SHORTEST_OUTAGE else None


def downtime(session: Session, start: int, end: int) -> int:
    """How much of the time between two moments fell in outages that are over."""
    lost, reached = 0, start
    for began_at, seen_at in sorted(session.rows(_SINCE, since=start)):
        lost += max(0, min(began_at, end) - reached)
        reached = max(reached, seen_at)
    return lost
