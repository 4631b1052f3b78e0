"""Time in which the server could not be reached, or lacked the game, counts against nobody."""

from contextlib import suppress

from tableside.core import clock
from tableside.games.registry import GAMES
from tableside.jobs.due import LONGEST_LEASE
from tableside.store import Database, Session, Unavailable, counters, uptime
from tableside.store.database import Row
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable
from tableside.tables.rows import totals, work


def give_back_lost_time(session: Session, referee: Referee, deadline: int) -> bool:
    """That part of a turn's time is the players' again, from now."""
    since = referee.table.counted_since
    was_missing = counters.get(session, _missed_at(referee.table.game)) > since
    if lost := deadline - since if was_missing else uptime.downtime(session, since, deadline):
        referee.give_time(referee.now - deadline + lost)
    return bool(lost)


def excuse_interrupted(session: Session, referee: Referee) -> bool:
    """Returns whether an outage fell in the running time of any seat."""
    times = referee.table.running_times.items()
    interrupted = [seat for seat, (start, end) in times if _fell_in(session, start, end, referee.now)]
    for seat in interrupted:
        referee.excuse(seat)
    return bool(interrupted)


def _fell_in(session: Session, start: int, end: int, now: int) -> bool:
    """A machine that wakes may serve a waiting request before it has recorded that it slept."""
    unrecorded_since = uptime.down_since(session, now)
    if unrecorded_since is not None and start < now and unrecorded_since < end:
        return True
    return uptime.downtime(session, start, end) > 0


def await_game(database: Database, game: str, key: Row) -> None:
    with database.write() as session:
        counters.put(session, _missed_at(game), now := clock.now())
        work.TABLES.postpone(session, key, now + LONGEST_LEASE)


def note_missing_games(database: Database) -> None:
    """A game may be away and back before any of its tables has come due."""
    with suppress(Unavailable), database.write() as session:
        for game in totals.open_games(session) - GAMES.keys():
            counters.put(session, _missed_at(game), clock.now())


def idle_since(session: Session, table: AnyTable) -> int:
    """Nobody could have played while the game was missing."""
    return max(table.last_at, counters.get(session, _missed_at(table.game)))


def _missed_at(game: str) -> str:
    return f"game_missed_at:{game}"
