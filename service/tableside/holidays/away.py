"""A holiday stops the clocks of a player and their guests at their by-turns tables."""

from contextlib import suppress

from tableside.core import Json, Refusal, clock, invalid
from tableside.core.clock import DAY
from tableside.core.codes import new_id
from tableside.core.moments import optional_timestamp, timestamp
from tableside.holidays import rows
from tableside.holidays.rows import Holiday
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.store import Database, Session
from tableside.store.transaction import Transaction, transaction
from tableside.tables.model.events import HolidaySet
from tableside.tables.model.referee import Referee
from tableside.tables.repository import Unreadable
from tableside.tables.rows import event_log, members
from tableside.tables.transactions import Change, editing_table

YEAR = 365 * DAY
ALLOWANCE = 30 * DAY
MOST_A_YEAR = 100


def own_fields(session: Session, me: Player, now: int) -> Json:
    return {
        "away_until": optional_timestamp(me.away_until) if me.is_on_holiday(now) else None,
        "holiday_days_left": left(session, me.id, now) // DAY,
    }


def apply_changes(tx: Transaction, changes: Json) -> None:
    if "away_until" in changes:
        set_until(tx, changes["away_until"])


def set_until(tx: Transaction, until: int | None) -> None:
    """Ends the holiday that is running, whose unused part is given back, and begins another."""
    session, player, now = tx.session, tx.player, tx.now
    if until == _own_until(session, player, now):
        return
    rows.end_holiday(session, player, now)
    if until is not None:
        _check(session, player, now, until)
        rows.add_holiday(session, Holiday(new_id(), player, now, until))
    _set_phone_away(tx, player)


def cover_guests(database: Database) -> None:
    """For an upgrade, as a holiday that an earlier release began has left them out."""
    with database.read() as session:
        away = rows.players_away(session, clock.now())
    for player in away:
        with transaction(database, clock.now()) as tx:
            _set_phone_away(tx, player)


def _set_phone_away(tx: Transaction, player: str) -> None:
    session = tx.session
    on_phone = [player, *sorted(guest.id for guest in people.guests(session, player))]
    for each in on_phone:
        people.lock(session, each)
    event_log.lock(session, {table for each in on_phone for table in members.open_tables(session, each)})
    for person in people.find(session, on_phone).values():
        _set_away(tx, person)


def _set_away(tx: Transaction, person: Player) -> None:
    """A guest is also away while their phone is."""
    session, now = tx.session, tx.now
    until = max(
        filter(None, (_own_until(session, each, now) for each in (person.id, person.phone))), default=None
    )
    if until == (person.away_until if person.is_on_holiday(now) else None):
        return
    people.update(session, person._replace(away_until=until))
    for table_id in members.open_tables(session, person.id):
        # One damaged table, or an uninstalled game, must not keep a player from their holiday.
        with suppress(Unreadable), editing_table(tx, table_id) as (_, referee):
            _stop_clock(referee, person.id, until or now)


def _own_until(session: Session, player: str, now: int) -> int | None:
    return max((each.ends_at for each in rows.holidays_since(session, player, now)), default=None)


def left(session: Session, player: str, now: int) -> int:
    """The longest holiday that could begin now, were any that is running ended."""
    taken = rows.holidays_since(session, player, now - YEAR)
    return ALLOWANCE - sum(min(each.ends_at, now) - max(each.starts_at, now - YEAR) for each in taken)


def follow_start(tx: Transaction, change: Change) -> None:
    """A follower, for a game that starts during somebody's holiday."""
    if change.before.status == "lobby" and change.after.status == "playing":
        for person in change.stored.people.values():
            if person.away_until and person.is_on_holiday(tx.now):
                with editing_table(tx, change.stored.id) as (_, referee):
                    _stop_clock(referee, person.id, person.away_until)


def _check(session: Session, player: str, now: int, until: int) -> None:
    if until <= now:
        raise invalid("away_until", "Must be in the future. Send null to end a holiday.")
    if until - now > (most := left(session, player, now)):
        raise invalid(
            "away_until",
            f"A year has {ALLOWANCE // DAY} days of holiday, and you have {most / DAY:.1f} left.",
        )
    if len(rows.holidays_since(session, player, now - YEAR)) >= MOST_A_YEAR:
        detail = f"You have begun or changed a holiday {MOST_A_YEAR} times in a year."
        raise Refusal("too_many_changes", detail, limit=MOST_A_YEAR)


def _stop_clock(referee: Referee, player: str, until: int) -> None:
    table, seat = referee.table, referee.table.seat_of(player)
    if seat is not None and table.status == "playing" and not table.live:
        referee.announce(HolidaySet(type="holiday_set", seat=seat, until=timestamp(until)))
