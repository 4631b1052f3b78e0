"""Hints. A request asks and waits, and a worker does the thinking."""

from collections.abc import Callable
from contextlib import suppress

from tableside import bots
from tableside.core import Json, Refusal, clock
from tableside.games.registry import GAMES
from tableside.hints import rows
from tableside.hints.rows import Question
from tableside.jobs.kind import THINKING, Job, Kind
from tableside.store import Conflict, Database
from tableside.store.topics import Signal
from tableside.tables import bot_seats, repository
from tableside.tables.model.fold import fold
from tableside.tables.rows import event_log

PATIENCE_SECONDS = 10
KEPT_FOR = clock.HOUR


def request(database: Database, table_id: str, player: str, wait: Callable[[Signal], bool]) -> Json:
    """`wait` sleeps on a signal, and says whether the asker is still waiting."""
    with database.read() as session:
        table = repository.load(session, table_id).table
    seat = table.require_seat_of(player)
    if "hints" not in GAMES[table.game].can:
        raise Refusal("hints_off", f"{table.rules.name} has no hints.")
    if not table.options["hints"]:
        raise Refusal("hints_off", "This table does not allow hints.")
    table.require_playing()
    if seat not in table.to_act:
        raise Refusal("not_your_turn", "It is not your turn.", to_act=list(table.to_act))

    question, asked_at = Question(table_id, table.version, seat), clock.now()
    with suppress(Conflict), database.write() as session:
        rows.ask(session, question, asked_at, expires_at=asked_at + KEPT_FOR)
    with database.topics.watch(rows.topic(question)) as answered:
        while not database.topics.closed:
            with database.read() as session:
                if hint := rows.answer(session, question):
                    return hint
            if not wait(answered):
                break
            answered.clear()
    raise Refusal("no_worker", "No worker was free to think of a hint. Ask again in a moment.", retry_after=2)


def think(job: Job, table_id: str, version: int, seat: int) -> None:
    database, question = job.database, Question(table_id, version, seat)
    with database.read() as session:
        if rows.answer(session, question):
            return
        bot_seed = repository.load(session, table_id).bot_seed
        events = event_log.read(session, table_id, last=version)
    table = fold(events)
    hint = bots.hint(
        bot_seats.sight(table, seat, events),
        bot_seats.dice_for(table, seat, bot_seed),
        job.think_ms(table.options["bot_think_ms"]),
    )
    with database.write() as session:
        rows.put_answer(session, question, hint)


HINTS = Kind("hints", rows.DUE, think, THINKING, thinks=True)
