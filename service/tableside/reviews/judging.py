"""Reviews of finished games. The first request asks for one, and workers judge its moves a few at a time."""

import time
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from tableside.bots import review
from tableside.core import Json, clock
from tableside.core.moments import millis
from tableside.games.registry import GAMES
from tableside.jobs.kind import THINKING, Job, Kind
from tableside.reviews import rows
from tableside.reviews.rows import Review
from tableside.store import Conflict, Database
from tableside.tables import bot_seats, repository
from tableside.tables.model.events import is_table_event
from tableside.tables.model.fold import blank, evolve, fold, standing_events
from tableside.tables.model.places import places
from tableside.tables.model.table import AnyTable
from tableside.tables.rows import event_log

MOST_DECISIONS = 1500
"""Far more than a real game has. It bounds the work that one record can ask for."""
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


def with_repeats(findings: Json, game: str) -> Json:
    """Links each mistake to the first time that its seat made it."""
    first: dict[Hashable, int] = {}

    def repeats(decision: Json) -> int | None:
        if not decision["loss"]:
            return None
        mistake = decision["seat"], GAMES[game].bots.mistake(decision)
        version = first.setdefault(mistake, decision["version"])
        return None if version == decision["version"] else version

    return {**findings, "decisions": [{**each, "repeats": repeats(each)} for each in findings["decisions"]]}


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
        chances.append(_outcome(logged))
    with job.database.write() as session:
        further = Review(len(decisions), len(moves), so_far.findings, is_whole)
        rows.advance(session, table_id, before, further, clock.now())


def moves_in(events: Sequence[Json]) -> Iterator[tuple[AnyTable, int, Json]]:
    """Each move that is judged, with the table just before it and its place among the events."""
    table, count = blank(events[0]), 0
    for place, event in enumerate(events):
        if not is_table_event({**event}) and (move := table.rules.move_of(event)):
            yield table, place, move
            if (count := count + 1) == MOST_DECISIONS:
                return
        table = evolve(table, event, millis(event["at"]))


def judge(events: Sequence[Json], table: AnyTable, place: int, move: Json) -> tuple[Json, Json]:
    """The decision, and the chances just before it."""
    version = events[place]["version"] - 1
    sight = bot_seats.sight(table, events[place]["seat"], events[:place])
    decision = {"version": version, **review.judged(sight, move)}
    return decision, {"version": version, "by_seat": review.chances(sight, table.state)}


def _outcome(events: Sequence[Json]) -> Json:
    """By the places, in which a seat that a stand-in played comes last whatever it scored."""
    scored = next(event for event in reversed(events) if event["type"] == "game_scored")
    placed = places(fold(events)) or []
    return {"version": scored["version"], "by_seat": [(place == 1) / placed.count(1) for place in placed]}


REVIEWS = Kind("reviews", rows.DUE, judge_some, THINKING, lease=10 * clock.SECOND)
