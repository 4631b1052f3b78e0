"""How quick everybody was, read from a table's whole log."""

from collections.abc import Sequence

from tableside.core import Json


def rounds(log: Sequence[Json]) -> list[Json]:
    """Each settled round. A grab's `reaction_ms` is its counted time without the handicap."""
    at_start = next(event["handicaps_ms"] for event in log if event["type"] == "game_started")
    return [_timed(event, at_start) for event in log if event["type"] == "round_settled"]


def best_times(events: Sequence[Json]) -> dict[int, int]:
    """By seat, the quickest right grab that its player made themselves."""
    own = {(e["round"], e["seat"]) for e in events if e["type"] == "tile_grabbed" and e["by"] == "player"}
    best: dict[int, int] = {}
    for settled in rounds(events):
        for grab in settled["grabs"]:
            seat, time = grab["seat"], grab["reaction_ms"]
            if grab["tile"] == settled["target"] and (settled["round"], seat) in own:
                best[seat] = min(time, best.get(seat, time))
    return best


def _timed(settled: Json, at_start: list[int]) -> Json:
    handicaps = settled.get("handicaps_ms", at_start)
    grabs = [{**grab, "reaction_ms": grab["ms"] - handicaps[grab["seat"]]} for grab in settled["grabs"]]
    return {**{field: settled[field] for field in ("version", "round", "target", "winner")}, "grabs": grabs}
