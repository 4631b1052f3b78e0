"""How quick everybody was, read from a table's whole log."""

from collections.abc import Iterator, Sequence

from tableside.core import Json


def rounds(log: Sequence[Json]) -> list[Json]:
    """Each settled round. A grab's `reaction_ms` is its counted time without the handicap."""
    at_start = next(event["handicaps_ms"] for event in log if event["type"] == "game_started")
    return [_timed(event, at_start) for event in log if event["type"] == "round_settled"]


def right_grabs(log: Sequence[Json]) -> Iterator[tuple[Json, int]]:
    """The event of each right grab in a settled round, with its time less the handicap."""
    made = {(event["round"], event["seat"]): event for event in log if event["type"] == "tile_grabbed"}
    for settled in rounds(log):
        for grab in settled["grabs"]:
            if grab["tile"] == settled["target"]:
                yield made[settled["round"], grab["seat"]], grab["reaction_ms"]


def best_times(events: Sequence[Json]) -> dict[int, int]:
    """By seat, the quickest right grab that its player made themselves."""
    best: dict[int, int] = {}
    for grab, time in right_grabs(events):
        if grab["by"] == "player":
            best[grab["seat"]] = min(time, best.get(grab["seat"], time))
    return best


def _timed(settled: Json, at_start: list[int]) -> Json:
    handicaps = settled.get("handicaps_ms", at_start)
    grabs = [{**grab, "reaction_ms": grab["ms"] - handicaps[grab["seat"]]} for grab in settled["grabs"]]
    return {**{field: settled[field] for field in ("version", "round", "target", "winner")}, "grabs": grabs}
