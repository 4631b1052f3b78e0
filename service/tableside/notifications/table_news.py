"""Which notices a change of a table causes, and for whom."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tableside.core import Json
from tableside.core.clock import HOUR
from tableside.core.features import Point
from tableside.notifications import outbox
from tableside.notifications.outbox import News, Notice
from tableside.notifications.rows import endpoints
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables.model import takebacks
from tableside.tables.model.table import AnyTable
from tableside.tables.transactions import Change

LONGEST_WARNING = 12 * HOUR
PLANNED_MOVES = Point[Callable[[Session, str, str], Json | None]]()
"""Each tells the move that will be made for a player at a table. A turn that it answers is not pushed."""


class _Happening(NamedTuple):
    news: News
    player: str
    occasion: object


def record(tx: Transaction, change: Change) -> None:
    stored, after = change.stored, change.after
    phones = {person.phone for person in stored.people.values()}
    listeners = endpoints.listening(tx.session, phones)
    happened = [*_play(change, tx.actor.player), *_table(change, tx.actor.player)] if listeners else []
    for listener in listeners:
        # A phone's owner comes before its guests, as one push stands for them all.
        for news, player, occasion in sorted(happened, key=lambda each: each.player != listener.player_id):
            person = stored.people.get(player)
            seat = (change.before if news == "seat_lost" else after).seat_of(player)
            if not (person and outbox.hears(listener, person, news)):
                continue
            if not listener.is_read_by_a_person or _is_worth_a_push(
                tx, news, seat, listener.player_id, change
            ):
                at = _time_to_remind(after) if news == "reminder" else after.last_at
                outbox.put(
                    tx.session, listener, outbox.about(stored, news, seat, at, tx.actor.player, occasion)
                )


def turns_begun(tx: Transaction, change: Change) -> Iterator[tuple[int | None, object]]:
    """The seat and the occasion of each turn that its player would be pushed."""
    for news, player, occasion in _play(change, tx.actor.player):
        seat, person = change.after.seat_of(player), change.stored.people.get(player)
        if news == "turn" and person and _is_worth_a_push(tx, news, seat, person.phone, change):
            yield seat, f"{occasion}/{seat}"


def is_pending(notice: Notice, table: AnyTable, now: int) -> bool:
    """Whether what a push asks of its player can still be done."""
    match notice.news:
        case "invitation":
            return table.status == "lobby"
        case "call":
            return not table.over
        case "takeback":
            return notice.seat in takebacks.waiting_for(table)
        case "turn" | "nudge" | "reminder":
            if notice.seat not in table.people_to_act or (
                table.deadline is not None and table.deadline <= now
            ):
                return False
            if notice.news == "reminder":
                return table.deadline == notice.deadline and notice.seat in table.on_the_clock
            return notice.turn in (None, table.rules.turn(table.state))
    return True


def _play(change: Change, actor: str | None) -> Iterator[_Happening]:
    before, after = change.before, change.after
    if to_act := _players(after, after.people_to_act):
        turn = after.rules.turn(after.state)
        if before.state is not None and after.rules.turn(before.state) == turn:
            to_act -= _players(before, before.people_to_act) - _moved_for(change, actor)
        yield from (_Happening("turn", player, f"{turn}/{after.moves}") for player in to_act)

    if not after.live and after.deadline is not None and _time_to_remind(after) > after.last_at:
        on_the_clock = _players(after, after.on_the_clock)
        if before.deadline == after.deadline:
            on_the_clock -= _players(before, before.on_the_clock)
        yield from (_Happening("reminder", player, after.deadline) for player in on_the_clock)

    if after.takeback and not before.takeback:
        asked = _players(after, takebacks.waiting_for(after))
        yield from (_Happening("takeback", player, after.version) for player in asked)


def _moved_for(change: Change, actor: str | None) -> set[str]:
    """Those whose queued move, or only move, has just been made. They were not told of this turn."""
    seats = [event["seat"] for event in change.events if event.get("by") in ("player", "auto")]
    return _players(change.after, seats) - {actor}


def _table(change: Change, actor: str | None) -> Iterator[_Happening]:
    before, after = change.before, change.after
    stages: dict[str, News] = {"playing": "start", "finished": "end", "abandoned": "abandoned"}
    for player in after.members:
        yield _Happening("change", player, after.version)
        if after.status != before.status and after.status in stages:
            yield _Happening(stages[after.status], player, "")
    for player in _holders(before) - _holders(after) - {actor}:
        yield _Happening("seat_lost", player, after.version)


def _holders(table: AnyTable) -> set[str]:
    return {seat.player for seat in table.seats if seat.player and not seat.absence}


def _is_worth_a_push(tx: Transaction, news: News, seat: int | None, phone: str, change: Change) -> bool:
    table = change.after
    if table.live or seat is None or seat not in table.people:
        return False
    company = {table.seat_of(phone), *change.stored.guest_seats(phone)}
    if news != "turn":
        return True
    player = table.seats[seat].player or ""
    planned = (find(tx.session, change.stored.id, player) for find in tx.session.features[PLANNED_MOVES])
    is_here = table.seat_of(tx.actor.player) in company - {None} and _has_just_acted(company, change.events)
    return not (is_here or _plays_itself(seat, table, next(filter(None, planned), None)))


def _has_just_acted(seats: set[int | None], events: Sequence[Json]) -> bool:
    own = (event for event in events if "seat" in event and event["seat"] in seats)
    return any(event.get("by") == "player" or event["type"] == "seat_returned" for event in own)


def _plays_itself(seat: int, table: AnyTable, queued: Json | None) -> bool:
    if table.rules.has.race or not (queued or table.seats[seat].auto_play):
        return False
    legal_moves = table.rules.legal_moves(table.state, seat)
    return queued in legal_moves or (table.seats[seat].auto_play and len(legal_moves) == 1)


def _players(table: AnyTable, seats: Sequence[int]) -> set[str]:
    return {player for seat in seats if (player := table.seats[seat].player)}


def _time_to_remind(table: AnyTable) -> int:
    deadline = table.deadline
    assert deadline is not None
    return deadline - min((deadline - table.waiting_since) // 4, LONGEST_WARNING)
