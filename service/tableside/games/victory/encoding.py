"""Victory as numbers, for reinforcement learning."""

from collections import Counter
from itertools import combinations, takewhile

from tableside.core import Json
from tableside.games.encoding import Encoding, one_hot, seats_from
from tableside.games.thinking.sight import Sight
from tableside.games.victory.cards import CARDS, COLOURS, DECK

_COPIES = Counter(DECK)
_PHASES = ("play", "advance", "scale")


def _all_moves(sight: Sight) -> list[Json]:
    return [
        *({"type": "play", "card": card} for card in CARDS),
        {"type": "advance"},
        *({"type": "push", "seat": seat} for seat in range(len(sight.state["pawns"]))),
        *({"type": "place", "colour": colour} for colour in COLOURS),
        *({"type": "swap", "colours": list(pair)} for pair in combinations(COLOURS, 2)),
    ]


def _features(sight: Sight) -> list[float]:
    state = sight.state
    this_deal = takewhile(lambda event: event["type"] != "cards_dealt", reversed(sight.events))
    played = [event for event in this_deal if event["type"] == "card_played"]
    leader = state["trick"][0]["seat"] if state["trick"] else None
    features = _card_features(state["hand"])
    for seat in seats_from(sight.seat, len(state["hand_sizes"])):
        features += _card_features([play["card"] for play in state["trick"] if play["seat"] == seat])
        features += _card_features([play["card"] for play in played if play["seat"] == seat])
        features += one_hot(state["pawns"][seat], range(state["track"]["goal"] + 1))
        features += [float(seat == leader), float(seat == state["dealer"])]
    for place in range(len(COLOURS)):
        features += one_hot(state["scale"][place] if place < len(state["scale"]) else None, COLOURS)
    # A push names its rival by seat, so an agent needs to know its own.
    features += one_hot(sight.seat, range(len(state["pawns"])))
    return features + one_hot(state["phase"], _PHASES)


def _render(view: Json) -> str:
    trick = ", ".join(f"player_{play['seat']} {play['card']}" for play in view["trick"])
    return f"pawns: {view['pawns']}\nscale, weakest first: {', '.join(view['scale'])}\ntrick: {trick}"


def _card_features(cards: list[str]) -> list[float]:
    held = Counter(cards)
    return [held[card] / _COPIES[card] for card in CARDS]


ENCODING = Encoding(_all_moves, _features, _render)
