"""Reviews of finished games. The first request asks for one, and workers judge its moves a few at a time."""

import time
from contextlib import suppress

from tableside.core import clock
from tableside.games.registry import GAMES
from tableside.jobs.kind import THINKING, Job, Kind
from tableside.reviews import rows
from tableside.reviews.findings import judge, moves_in, outcome, with_repeats
from tableside.reviews.rows import Review
from tableside.store import Conflict, Database
from tableside.tables import repository
from tableside.tables.model.fold import standing_events
from tableside.tables.rows import event_log

STEP_SECONDS = 0.15
"""About the longest that live play waits for a worker that is busy with a review."""


def request(database: Database, table_id: str) -> Review:
    """The review as far as it has come."""
    with database.read() as session:
        table = repository.load(session, table_id).table
        table.require_finished()
        bots = GAMES[table.game].bots
        if bots.summary:
            return Review(0, 0, bots.summary(event_log.read(session, table_id)), is_whole=True)
        if found := rows.find(session, table_id):
            return found._replace(findings=with_repeats(found.findings, table.game))
    begun = Review(0, table.moves, {"decisions": [], "chances": []}, is_whole=not bots.judge)
    if not begun.is_whole:
        with suppress(Conflict), database.write() as session:
            rows.ask(session, table_id, begun, clock.now())
    return begun


def judge_some(job: Job, table_id: str, before: int) -> None:
    with job.database.read() as session:
        so_far = rows.find(session, table_id)
        if so_far is None or so_far.is_whole or so_far.judged != before:
            return
        logged = event_log.read(session, table_id)
    events = standing_events(logged)
    decisions, chances = so_far.findings["decisions"], so_far.findings["chances"]
    moves = list(moves_in(events))
    stop_at = time.monotonic() + STEP_SECONDS
    for move in moves[before:]:
        decision, chances_then = judge(events, *move)
        decisions.append(decision)
        chances.append(chances_then)
        if time.monotonic() >= stop_at:
            break
    if is_whole := len(decisions) == len(moves):
        chances.append(outcome(logged))
    with job.database.write() as session:
        further = Review(len(decisions), len(moves), so_far.findings, is_whole)
        rows.advance(session, table_id, before, further, clock.now())


REVIEWS = Kind("reviews", rows.DUE, judge_some, THINKING, lease=10 * clock.SECOND)
