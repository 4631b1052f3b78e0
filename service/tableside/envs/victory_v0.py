"""Victory for reinforcement learning."""

from collections import Counter
from itertools import combinations, takewhile

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tableside.core import Json
from tableside.envs.table_env import TableEnv, one_hot, seats_from
from tableside.games.registry import GAMES
from tableside.games.thinking.sight import Sight
from tableside.games.victory.cards import CARDS, COLOURS, DECK

_COPIES = Counter(DECK)
_PHASES = ("play", "advance", "scale")


def env(players: int = 2, render_mode: str | None = None) -> AECEnv:
    return OrderEnforcingWrapper(VictoryEnv(players, render_mode))


class VictoryEnv(TableEnv):
    def __init__(self, players: int = 2, render_mode: str | None = None) -> None:
        super().__init__(GAMES["victory"].rules, players, render_mode)

    def all_moves(self, sight: Sight) -> list[Json]:
        return [
            *({"type": "play", "card": card} for card in CARDS),
            {"type": "advance"},
            *({"type": "push", "seat": seat} for seat in range(len(sight.state["pawns"]))),
            *({"type": "place", "colour": colour} for colour in COLOURS),
            *({"type": "swap", "colours": list(pair)} for pair in combinations(COLOURS, 2)),
        ]

    def features(self, sight: Sight) -> list[float]:
        state = sight.state
        this_deal = takewhile(lambda event: event["type"] != "cards_dealt", reversed(sight.events))
        played = [event for event in this_deal if event["type"] == "card_played"]
        leader = state["trick"][0]["seat"] if state["trick"] else None
        features = _card_features(state["hand"])
        for seat in seats_from(sight):
            features += _card_features([play["card"] for play in state["trick"] if play["seat"] == seat])
            features += _card_features([play["card"] for play in played if play["seat"] == seat])
            features += one_hot(state["pawns"][seat], range(state["track"]["goal"] + 1))
            features += [float(seat == leader), float(seat == state["dealer"])]
        for place in range(len(COLOURS)):
            features += one_hot(state["scale"][place] if place < len(state["scale"]) else None, COLOURS)
        # A push names its rival by seat, so an agent needs to know its own.
        features += one_hot(sight.seat, range(len(state["pawns"])))
        return features + one_hot(state["phase"], _PHASES)

    def picture(self, view: Json) -> str:
        trick = ", ".join(f"player_{play['seat']} {play['card']}" for play in view["trick"])
        return f"pawns: {view['pawns']}\nscale, weakest first: {', '.join(view['scale'])}\ntrick: {trick}"


def _card_features(cards: list[str]) -> list[float]:
    held = Counter(cards)
    return [held[card] / _COPIES[card] for card in CARDS]


raw_env = VictoryEnv
