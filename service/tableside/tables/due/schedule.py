"""The next thing that the server has to do at a table. It follows from the table alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tableside import bots
from tableside.core.clock import DAY
from tableside.tables import bot_seats
from tableside.tables.model.table import AnyTable

# A duty's queue is kept in the table's row, and tells which kind of job takes it.
TIMERS = "timers"
QUICK = "quick"
THINKING = "thinking"

LIVE_LOBBY_LASTS = DAY
ASYNC_LOBBY_LASTS = 14 * DAY
HOSTLESS_LOBBY_LASTS = 365 * DAY
"""It waits for whoever laid it to start or close it."""
IDLE_GAME_LASTS = 60 * DAY


@dataclass(frozen=True, slots=True)
class Duty:
    kind: Literal["timer", "bot", "only_move", "deadline", "score", "expire"]
    at: int
    seat: int = 0
    queue: str = TIMERS


def next_duty(table: AnyTable, bot_seed: str) -> Duty | None:
    match table.status:
        case "lobby" if table.host is None:
            return Duty("expire", table.last_at + HOSTLESS_LOBBY_LASTS)
        case "lobby":
            return Duty("expire", table.last_at + (LIVE_LOBBY_LASTS if table.live else ASYNC_LOBBY_LASTS))
        case "playing":
            idle = Duty("expire", table.last_at + IDLE_GAME_LASTS)
            return min(_duties_in_play(table, bot_seed), key=lambda duty: duty.at, default=idle)
        case "scoring":
            return Duty("score", table.last_at)
    return None


def earliest_bot_move(table: AnyTable) -> int:
    """Bots wait this long so that people can follow."""
    return table.waiting_since + int(table.options["bot_delay_ms"])


def _duties_in_play(table: AnyTable, bot_seed: str) -> Iterator[Duty]:
    rules = table.rules
    if (due := rules.due(table.state)) is not None:
        yield Duty("timer", due)
    for seat in table.to_act:
        if table.seats[seat].level:
            yield _bot_duty(table, seat, bot_seed)
        elif table.seats[seat].auto_play and _has_only_one_move(table, seat):
            yield Duty("only_move", earliest_bot_move(table), seat)
    if (deadline := table.deadline) is not None:
        yield Duty("deadline", deadline, table.on_the_clock[0])


def _bot_duty(table: AnyTable, seat: int, bot_seed: str) -> Duty:
    at = earliest_bot_move(table)
    if table.rules.has.race:
        sight = bot_seats.sight(table, seat)
        reaction = bots.ready_at(sight, bot_seats.choose(table, sight, bot_seed))
        return Duty("bot", at if reaction is None else reaction, seat)
    if table.seats[seat].level != "hard":
        return Duty("bot", at, seat, QUICK)
    # It thinks during the delay rather than after it.
    return Duty("bot", max(table.waiting_since, at - table.options["bot_think_ms"]), seat, THINKING)


def _has_only_one_move(table: AnyTable, seat: int) -> bool:
    moves = table.rules.legal_moves(table.state, seat)
    return len(moves) == 1 and moves[0]["type"] not in table.rules.racing_moves
