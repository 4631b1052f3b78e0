"""What a review finds in a log. It needs no store, so a device can review its own games."""

from collections.abc import Hashable, Iterator, Sequence

from tableside.bots import review
from tableside.core import Json
from tableside.core.moments import millis
from tableside.games.registry import GAMES
from tableside.tables import bot_seats
from tableside.tables.model.events import is_table_event
from tableside.tables.model.fold import blank, evolve, fold
from tableside.tables.model.places import places
from tableside.tables.model.table import AnyTable

MOST_DECISIONS = 1500
"""Far more than a real game has. It bounds the work that one record can ask for."""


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


def outcome(events: Sequence[Json]) -> Json:
    """By the places, in which a seat that a stand-in played comes last whatever it scored."""
    scored = next(event for event in reversed(events) if event["type"] == "game_scored")
    placed = places(fold(events)) or []
    return {"version": scored["version"], "by_seat": [(place == 1) / placed.count(1) for place in placed]}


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
