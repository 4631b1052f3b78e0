"""Notices for webhooks and push subscriptions, recorded in the transaction of the move that causes them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from tableside.core import Json
from tableside.core.clock import HOUR
from tableside.core.codes import hashed
from tableside.store import deliveries, endpoints
from tableside.store.deliveries import Delivery
from tableside.store.endpoints import Kind
from tableside.tables.model.table import AnyTable
from tableside.tables.transactions import Change, Transaction

News = Literal["turn", "reminder", "end"]
LONGEST_WARNING = 12 * HOUR


@dataclass(frozen=True, slots=True)
class Notice:
    """It is stored until it is sent, so it holds no name."""

    news: News
    table_id: str
    game: str
    version: int
    seat: int | None
    at: int
    deadline: int | None
    turn: int | None = None

    @classmethod
    def of(cls, delivery: Delivery) -> "Notice":
        return msgspec.json.decode(delivery.notice, type=cls)


def record(tx: Transaction, change: Change) -> None:
    session, before, after = tx.session, change.before, change.after
    happened = list(_news(before, after))
    if not happened:
        return
    # A guest has no device, so their pushes go to the phone that they share.
    phones = {player: person.phone for player, person in change.stored.people.items()}
    listeners = {phones[player] for _, player in happened if player in phones}
    for endpoint_id, owner, kind in endpoints.listening(session, listeners) if listeners else ():
        company = {after.seat_of(player) for player, phone in phones.items() if phone == owner}
        for news, player in sorted(happened, key=lambda each: each[1] != owner):
            seat = after.seat_of(player)
            is_theirs = player == owner or (kind == "push" and phones.get(player) == owner)
            if is_theirs and _is_wanted(kind, news, seat, company, change):
                at = _time_to_remind(after) if news == "reminder" else after.last_at
                turn = after.rules.turn(after.state)
                notice = Notice(
                    news, change.stored.id, after.game, after.version, seat, at, after.deadline, turn
                )
                delivery_id = _delivery_id(endpoint_id, notice, after)
                text = msgspec.json.encode(notice).decode()
                deliveries.add(session, Delivery(delivery_id, endpoint_id, text, attempts=0, due_at=at))


def is_pending(notice: Notice, table: AnyTable, now: int) -> bool:
    """Whether the decision that a turn's notice or a reminder is about can still be made."""
    if notice.seat not in table.people_to_act or (table.deadline is not None and table.deadline <= now):
        return False
    if notice.news == "reminder" or notice.turn is None:
        return table.deadline == notice.deadline and (
            notice.news == "turn" or notice.seat in table.on_the_clock
        )
    return table.rules.turn(table.state) == notice.turn


def _news(before: AnyTable, after: AnyTable) -> Iterator[tuple[News, str]]:
    """What has just happened, and to whom."""
    if after.status == "finished" and before.status != "finished":
        yield from (("end", player) for player in after.members)

    if to_act := _players(after, after.people_to_act):
        if before.state is not None and after.rules.turn(before.state) == after.rules.turn(after.state):
            to_act -= _players(before, before.people_to_act)
        yield from (("turn", player) for player in to_act)

    if not after.live and after.deadline is not None and _time_to_remind(after) > after.last_at:
        on_the_clock = _players(after, after.on_the_clock)
        if before.deadline == after.deadline:
            on_the_clock -= _players(before, before.on_the_clock)
        yield from (("reminder", player) for player in on_the_clock)


def _is_wanted(kind: Kind, news: News, seat: int | None, company: set[int | None], change: Change) -> bool:
    table = change.after
    if kind == "webhook":
        return news != "reminder"
    if table.live or seat is None or seat not in table.people:
        return False
    return news != "turn" or not (_has_just_acted(company, change.events) or _plays_itself(seat, table))


def _has_just_acted(seats: set[int | None], events: Sequence[Json]) -> bool:
    own = (event for event in events if "seat" in event and event["seat"] in seats)
    return any(event.get("by") == "player" or event["type"] == "seat_returned" for event in own)


def _plays_itself(seat: int, table: AnyTable) -> bool:
    if not table.seats[seat].auto_play or table.rules.has.race:
        return False
    return len(table.rules.legal_moves(table.state, seat)) == 1


def _players(table: AnyTable, seats: Sequence[int]) -> set[str]:
    return {player for seat in seats if (player := table.seats[seat].player)}


def _time_to_remind(table: AnyTable) -> int:
    deadline = table.deadline
    assert deadline is not None
    return deadline - min((deadline - table.waiting_since) // 4, LONGEST_WARNING)


def _delivery_id(endpoint_id: str, notice: Notice, table: AnyTable) -> str:
    """One turn or deadline keeps one id, however often its player leaves and comes back."""
    turn = f"{table.rules.turn(table.state)}/{table.moves}"
    occasion = notice.deadline if notice.news == "reminder" else turn
    return "msg_" + hashed(f"{endpoint_id}/{notice.table_id}/{notice.news}/{occasion}")[:32]
