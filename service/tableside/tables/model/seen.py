"""What a seat, or a spectator, may know of a table and its log. Names are added outside the model."""

from collections.abc import Iterable

from tableside.core import Json, Refusal
from tableside.core.moments import optional_timestamp, timestamp
from tableside.tables.model import takebacks
from tableside.tables.model.events import is_table_event, mask
from tableside.tables.model.places import places, uncounted
from tableside.tables.model.table import AnyTable


def table_as_seen(table: AnyTable, you: int | None) -> Json:
    rules, to_act = table.rules, table.to_act
    may_move = you is not None and you in to_act and not table.seats[you].level
    return {
        "game": table.game,
        "status": table.status,
        "version": table.version,
        "options": table.all_options,
        "commitment": table.commitment,
        "plan": table.plan if table.status == "lobby" else None,
        "handicaps_ms": table.handicaps_ms,
        "you": you,
        "takeback": table.takeback
        and {"seat": table.takeback.seat, "waiting_for": takebacks.waiting_for(table)},
        "you_may_take_back": takebacks.may_ask(table, you),
        "turn": 0 if table.state is None else 1 + rules.turn(table.state),
        "to_act": to_act,
        "legal_moves": rules.legal_moves(table.state, you) if you is not None and may_move else [],
        "waiting_since": timestamp(table.waiting_since) if to_act else None,
        "deadline": optional_timestamp(table.deadline),
        "state": None if table.state is None else {"game": table.game, **rules.view(table.state, you)},
        "result": table.result,
        "places": places(table),
        "ended_by": table.ended_by if table.result else None,
    }


def seats_as_seen(table: AnyTable) -> list[Json]:
    left_out = uncounted(table)
    return [
        {
            "seat": number,
            "bot": seat.bot,
            "bot_number": seat.bot_number,
            "stand_in": seat.absence is not None,
            "left": seat.absence == "left",
            "mostly_bot": table.result is not None and seat.mostly_bot,
            "uncounted": number in left_out,
            "resigned": seat.resigned_at is not None,
            "auto_play": seat.auto_play,
        }
        for number, seat in enumerate(table.seats)
    ]


def seen_from(table: AnyTable, seat: int) -> Json:
    """The fields of a table's view that depend on the seat, whoever sat there."""
    if seat not in range(len(table.seats)):
        raise Refusal("no_such_seat", f"There is no seat {seat}.", seat=seat)
    rules, state = table.rules, table.state
    return {
        "you": seat,
        "state": None if state is None else {"game": table.game, **rules.view(state, seat)},
        "legal_moves": rules.legal_moves(state, seat) if seat in table.to_act else [],
    }


def masked(table: AnyTable, viewer: str | None, events: Iterable[Json]) -> list[Json]:
    """An event whose time is secret shows that of the event before it, or None if it is the first here."""
    rules, you = table.rules, table.seat_of(viewer)
    shown, public_time = [], None
    for event in events:
        shown.append(mask(event) if is_table_event(event) else rules.mask(event, you))
        public_time = shown[-1]["at"] = shown[-1]["at"] or public_time
    return shown
