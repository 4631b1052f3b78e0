"""Time in which the server could not be reached counts against nobody."""

from tableside.store import Session, uptime
from tableside.tables.model.referee import Referee


def give_back_lost_time(session: Session, referee: Referee, deadline: int) -> bool:
    """That part of a turn's time is the players' again, from now."""
    if lost := uptime.downtime(session, referee.table.counted_since, deadline):
        referee.give_time(referee.now - deadline + lost)
    return bool(lost)


def excuse_interrupted(session: Session, referee: Referee) -> bool:
    """Returns whether an outage fell in the running time of any seat."""
    times = referee.table.running_times.items()
    interrupted = [seat for seat, (start, end) in times if uptime.downtime(session, start, end)]
    for seat in interrupted:
        referee.excuse(seat)
    return bool(interrupted)
