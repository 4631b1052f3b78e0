"""A holiday stops a player's clocks at their by-turns tables."""

from collections.abc import Collection

from tableside.core import Refusal, invalid
from tableside.core.clock import DAY
from tableside.core.codes import new_id
from tableside.core.moments import timestamp
from tableside.store import Session, absences, event_log, members, people
from tableside.store.absences import Holiday
from tableside.tables.model.events import HolidaySet
from tableside.tables.model.referee import Referee
from tableside.tables.transactions import Change, Transaction

YEAR = 365 * DAY
ALLOWANCE = 30 * DAY
MOST_A_YEAR = 100


def set_until(tx: Transaction, until: int | None) -> None:
    """Ends the holiday that is running, whose unused part is given back, and begins another."""
    session, player, now = tx.session, tx.player, tx.now
    person = people.find(session, [player])[player]
    if until == (person.away_until if person.is_on_holiday(now) else None):
        return
    absences.end_holiday(session, player, now)
    if until is not None:
        _check(session, player, now, until)
        absences.add_holiday(session, Holiday(new_id(), player, now, until))
    people.update(session, person._replace(away_until=until))
    table_ids = members.open_tables(session, player)
    event_log.lock(session, table_ids)
    for table_id in table_ids:
        with tx.editing(table_id) as (_, referee):
            _stop_clock(referee, player, until or now)


def left(session: Session, player: str, now: int) -> int:
    """The longest holiday that could begin now, were any that is running ended."""
    taken = absences.holidays_since(session, player, now - YEAR)
    return ALLOWANCE - sum(min(each.ends_at, now) - max(each.starts_at, now - YEAR) for each in taken)


def follow_start(tx: Transaction, change: Change) -> None:
    """A follower, for a game that starts during somebody's holiday."""
    if change.before.status == "lobby" and change.after.status == "playing":
        for person in change.stored.people.values():
            if person.away_until and person.is_on_holiday(tx.now):
                with tx.editing(change.stored.id) as (_, referee):
                    _stop_clock(referee, person.id, person.away_until)


def erase(tx: Transaction, players: Collection[str]) -> None:
    for player in players:
        absences.erase(tx.session, player)


def _check(session: Session, player: str, now: int, until: int) -> None:
    if until <= now:
        raise invalid("away_until", "Must be in the future. Send null to end a holiday.")
    if until - now > (most := left(session, player, now)):
        raise invalid(
            "away_until",
            f"A year has {ALLOWANCE // DAY} days of holiday, and you have {most / DAY:.1f} left.",
        )
    if len(absences.holidays_since(session, player, now - YEAR)) >= MOST_A_YEAR:
        detail = f"You have begun or changed a holiday {MOST_A_YEAR} times in a year."
        raise Refusal("too_many_changes", detail, limit=MOST_A_YEAR)


def _stop_clock(referee: Referee, player: str, until: int) -> None:
    table, seat = referee.table, referee.table.seat_of(player)
    if seat is not None and table.status == "playing" and not table.live and table.options["turn_seconds"]:
        referee.announce(HolidaySet(type="holiday_set", seat=seat, until=timestamp(until)))
