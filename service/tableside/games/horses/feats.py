"""What Horses gives awards for."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tableside.core import Json
from tableside.games.feats import Deeds, Feat
from tableside.games.horses.times import right_grabs


def _right(log: Sequence[Json]) -> Deeds:
    return ((grab, 1) for grab, _ in right_grabs(log))


def _stolen(log: Sequence[Json]) -> Deeds:
    return ((grab, 1) for settled, grab in _rounds(log) if grab and settled["stolen"])


def _runs(log: Sequence[Json]) -> Deeds:
    winning = (grab for _, grab in _rounds(log))
    for _, run in groupby(winning, lambda grab: grab and (grab["seat"], grab["by"])):
        first, *more = run
        if first and more:
            yield first, 1 + len(more)


def _rounds(log: Sequence[Json]) -> Iterator[tuple[Json, Json | None]]:
    """Each with the grab that won it."""
    grabs = {(event["round"], event["seat"]): event for event in log if event["type"] == "tile_grabbed"}
    for event in log:
        if event["type"] == "round_settled":
            yield event, grabs.get((event["round"], event["winner"]))


FEATS = (
    Feat("quickest", right_grabs, min),
    Feat("run", _runs),
    Feat("stolen", _stolen, sum),
    Feat("right", _right, sum),
)
