"""What Victory gives awards for."""

from collections.abc import Iterator, Sequence

from tableside.core import Json
from tableside.games.feats import Deeds, Feat


def _jumps(log: Sequence[Json]) -> Deeds:
    for moved, card in _after_a_card(log, "pawn_moved"):
        if (squares := moved["to_square"] - moved["from_square"]) > 1:
            yield card, squares


def _tricks(log: Sequence[Json]) -> Deeds:
    return ((card, 1) for _, card in _after_a_card(log, "trick_won"))


def _pushes(log: Sequence[Json]) -> Deeds:
    return ((event, 1) for event in log if event["type"] == "push_chosen")


def _after_a_card(log: Sequence[Json], kind: str) -> Iterator[tuple[Json, Json]]:
    """Each event of a kind, with the last card that its seat had played."""
    last: dict[int, Json] = {}
    for event in log:
        if event["type"] == "card_played":
            last[event["seat"]] = event
        elif event["type"] == kind:
            yield event, last[event["seat"]]


FEATS = (Feat("jump", _jumps), Feat("tricks", _tricks, sum), Feat("pushes", _pushes, sum))
