"""Does what is due at a table. Doing it twice, late or for an old version changes nothing twice."""

from typing import assert_never

from tableside.core import Json, clock
from tableside.store import Database, due, event_log
from tableside.tables import bot_seats, repository
from tableside.tables.due.schedule import Duty, earliest_bot_move, next_duty
from tableside.tables.model.events import StandInStarted, TableAbandoned
from tableside.tables.model.referee import Referee
from tableside.tables.repository import Stored
from tableside.tables.transactions import Tables

EARLY_MS = 60
"""Work is handed out this long before it is due, so that the queue's delay does not make it late."""
MISSES_BEFORE_STAND_IN = 3


def attend(tables: Tables, table_id: str, version: int) -> None:
    database = tables.database
    with database.read() as session:
        stored = repository.load(session, table_id)
    if stored.table.version != version:
        return
    duty = next_duty(stored.table, stored.bot_seed)
    if duty is None or duty.at > clock.now() + 2 * EARLY_MS:
        with database.write() as session:
            due.put_off(session, table_id, version, duty.at if duty else None)
        return

    # Thinking and waiting happen before the table is locked.
    move = _bot_move(database, stored, duty.seat) if duty.kind in ("bot", "deadline") else {}
    thinks = duty.kind == "bot" and not stored.table.rules.has.race
    clock.sleep_until(earliest_bot_move(stored.table) if thinks else duty.at)

    with tables.write(clock.now()) as tx, tx.editing(table_id) as (_, referee):
        # An event that left the game as it was, such as a seat's new setting, wastes no thinking.
        table = referee.table
        still_due = table.state == stored.table.state and next_duty(table, stored.bot_seed) == duty
        # When a worker is late, a round that has run out ends before any bot can grab in it.
        if still_due and not referee.run_timer():
            _carry_out(referee, duty, move)


def _bot_move(database: Database, stored: Stored, seat: int) -> Json:
    table, events = stored.table, []
    if not table.rules.has.race:
        with database.read() as session:
            events = event_log.read(session, stored.id, last=table.version)
    return bot_seats.choose(table, bot_seats.sight(table, seat, events), stored.bot_seed)


def _carry_out(referee: Referee, duty: Duty, move: Json) -> None:
    table, seat = referee.table, duty.seat
    match duty.kind:
        case "timer":
            pass
        case "bot":
            referee.move(seat, move, by="bot")
        case "only_move":
            referee.move(seat, table.rules.legal_moves(table.state, seat)[0], by="auto")
        case "deadline":
            if not referee.forfeit(seat):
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
