"""Does what is due at a table. Doing it twice, late or for an old version changes nothing twice."""

from collections.abc import Callable
from typing import assert_never

from tableside.core import Json, clock
from tableside.store import Database, uptime
from tableside.store.transaction import transaction
from tableside.tables import bot_seats, repository
from tableside.tables.due import outages
from tableside.tables.due.schedule import THINKING, Duty, earliest_bot_move, next_duty
from tableside.tables.model.events import StandInStarted, TableAbandoned
from tableside.tables.model.referee import Referee
from tableside.tables.model.table import AnyTable
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log, work
from tableside.tables.transactions import editing_table

EARLY_MS = 60
"""Work is handed out this long before it is due, so that the queue's delay does not make it late."""
MISSES_BEFORE_STAND_IN = 3


def attend(
    database: Database, table_id: str, version: int, allowed: Callable[[int], int] = lambda wanted: wanted
) -> None:
    """`allowed` tells how many of the milliseconds that a bot would like to think it may."""
    try:
        with database.read() as session:
            stored = repository.load(session, table_id)
    except repository.GameMissing as missing:
        outages.await_game(database, missing.params["game"], (table_id, version))
        return
    if stored.table.version != version:
        return
    duty, think_ms = next_duty(stored.table, stored.bot_seed), allowed(stored.table.options["bot_think_ms"])
    begin_at = _time_to_begin(database, stored.table, duty, think_ms) if duty else None
    if duty is None or begin_at is None or begin_at > clock.now() + 2 * EARLY_MS:
        with database.write() as session:
            work.TABLES.postpone(session, (table_id, version), begin_at)
        return

    # Thinking and waiting happen before the table is locked.
    moves = _bot_moves(database, stored, duty, think_ms) if duty.kind in ("bot", "deadline") else []
    clock.sleep_until(earliest_bot_move(stored.table) if duty.queue == THINKING else duty.at)

    with transaction(database, clock.now()) as tx, editing_table(tx, table_id) as (_, referee):
        # An event that left the game as it was, such as a seat's new setting, wastes no thinking.
        table = referee.table
        still_due = table.state == stored.table.state and next_duty(table, stored.bot_seed) == duty
        # When a worker is late, a round that has run out ends before any bot can grab in it.
        if not still_due or outages.excuse_interrupted(tx.session, referee) or referee.run_timer():
            return
        if duty.kind != "deadline" or not outages.give_back_lost_time(tx.session, referee, duty.at):
            _carry_out(referee, duty, moves)


def _time_to_begin(database: Database, table: AnyTable, duty: Duty, think_ms: int) -> int:
    if duty.queue == THINKING:
        # A bot that may think only briefly must not hold a process for the rest of its delay.
        return max(duty.at, earliest_bot_move(table) - think_ms)
    if duty.kind == "expire":
        with database.read() as session:
            return duty.at + outages.idle_since(session, table) - table.last_at
    if duty.kind == "deadline" or table.running_times:
        with database.read() as session:
            if uptime.down_since(session, now := clock.now()) is not None:
                return max(duty.at, now + uptime.HEARTBEAT)
    return duty.at


def _bot_moves(database: Database, stored: Stored, duty: Duty, think_ms: int) -> list[Json]:
    """A bot's next move or, at a deadline, every decision that is left of the seat's turn."""
    table, seat = stored.table, duty.seat
    if table.rules.has.race:
        return [bot_seats.choose(table, bot_seats.sight(table, seat), stored.bot_seed)]
    with database.read() as session:
        events = event_log.read(session, stored.id, last=table.version)
    moves, trial = [], Referee(table, stored.seed, duty.at)
    while True:
        seen = bot_seats.sight(trial.table, seat, [*events, *trial.events])
        moves.append(bot_seats.choose(trial.table, seen, stored.bot_seed, think_ms))
        if duty.kind == "deadline":
            trial.move(seat, moves[-1], by="deadline")
        if duty.kind != "deadline" or not trial.table.is_overdue(seat, trial.now):
            return moves


def _carry_out(referee: Referee, duty: Duty, moves: list[Json]) -> None:
    table, seat = referee.table, duty.seat
    match duty.kind:
        case "timer":
            pass
        case "bot":
            referee.move(seat, moves[0], by="bot")
        case "only_move":
            referee.move(seat, table.rules.legal_moves(table.state, seat)[0], by="auto")
        case "deadline":
            if not referee.forfeit(seat):
                for move in moves:
                    referee.move(seat, move, by="deadline")
            if (
                referee.table.status == "playing"
                and referee.table.seats[seat].misses >= MISSES_BEFORE_STAND_IN
            ):
                referee.announce(StandInStarted(type="stand_in_started", seat=seat, reason="missed"))
        case "score":
            referee.score()
        case "expire":
            referee.announce(TableAbandoned(type="table_abandoned", reason="expired"))
        case _:
            assert_never(duty.kind)
