"""Who may act for a table, or for somebody else's seat. Use cases and views all ask here."""

from collections.abc import Collection
from typing import Literal, get_args

from tableside.core import Refusal
from tableside.core.clock import DAY, MINUTE
from tableside.store.transaction import Actor, Transaction
from tableside.tables.repository import Stored

TablePower = Literal["seat", "start", "close"]


PATIENCE = MINUTE
PATIENCE_WITH_THE_HOST = 3 * MINUTE
"""After this, a live table no longer waits for its host to deal with a seat that stalls."""
PATIENCE_BY_TURNS = DAY


def at_table(stored: Stored, actor: Actor, now: int) -> tuple[TablePower, ...]:
    if _is_host(stored, actor):
        return get_args(TablePower)
    is_in = actor.player in stored.group.members if stored.group else _is_playing(stored, actor)
    # Nobody may start a live challenge in place of a host whom it is still waiting for.
    is_lent = is_in and stored.is_host_away(now) and stored.host_seat not in stored.awaited(now)
    return ("seat", "start") if is_lent else ()


def require_at(tx: Transaction, power: TablePower, stored: Stored) -> None:
    require(power, at_table(stored, tx.actor, tx.now))


def require(power: str, held: Collection[str]) -> None:
    if power not in held:
        detail = "Only a host can do that, even while they are away." if held else "Only a host can do that."
        raise Refusal("not_host", detail)


def may_replace_from(stored: Stored, actor: Actor, number: int, now: int) -> int | None:
    """From when the actor may bring a stand-in to a seat in play or, at a live table, hand it over."""
    table = stored.table
    if table.status != "playing" or table.seats[number].bot:
        return None
    is_host = _is_host(stored, actor)
    if actor.in_charge or (is_host and table.live) or number in _own_seats(stored, actor):
        return table.waiting_since
    if not (is_host or _is_playing(stored, actor)):
        return None
    return _stalls_live_from(stored, number, now) if table.live else _stalls_by_turns_from(stored, number)


def require_say_over(stored: Stored, actor: Actor, number: int, now: int) -> None:
    """Over somebody else's seat."""
    table, held = stored.table, at_table(stored, actor, now)
    if table.status != "playing" or table.seats[number].bot:
        return require("seat", held)
    allowed_from = may_replace_from(stored, actor, number, now)
    if allowed_from is not None and allowed_from <= max(now, table.last_at):
        return None
    if table.live or not (held or _is_playing(stored, actor)):
        raise Refusal("not_host", "Only the host can do that, unless that seat keeps the table waiting.")
    raise Refusal(
        "seat_in_use",
        "By turns, only a seat's own player or its clock brings in a stand-in. With no time limit you may, "
        "once it has kept you waiting for a day, holidays apart.",
    )


def _stalls_live_from(stored: Stored, number: int, now: int) -> int | None:
    table, host_seat, is_away = stored.table, stored.host_seat, stored.is_host_away(now)
    lacks_host = is_away or (
        host_seat is not None and (number == host_seat or table.seats[host_seat].absence)
    )
    if (lacks_host and table.seats[number].absence) or (is_away and number == host_seat):
        return table.waiting_since
    if number not in table.to_act:
        return None
    return table.waiting_since + (PATIENCE if lacks_host else PATIENCE_WITH_THE_HOST)


def _stalls_by_turns_from(stored: Stored, number: int) -> int | None:
    table = stored.table
    if table.seats[number].absence:
        return table.waiting_since
    if table.options["turn_seconds"] is not None or number not in table.to_act:
        return None
    person = stored.people.get(table.seats[number].player or "")
    _, back_at = table.seats[number].holiday or (0, 0)
    return max(table.runs_out_at(number, PATIENCE_BY_TURNS), back_at, (person and person.away_until) or 0)


def _is_host(stored: Stored, actor: Actor) -> bool:
    if actor.in_charge:
        return True
    return actor.player in stored.group.hosts if stored.group else stored.table.is_host(actor.player)


def _is_playing(stored: Stored, actor: Actor) -> bool:
    return stored.table.seat_of(actor.player) in stored.table.people


def _own_seats(stored: Stored, actor: Actor) -> list[int | None]:
    return [stored.table.seat_of(actor.player), *stored.guest_seats(actor.player)]
