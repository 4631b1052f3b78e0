"""Kraby for reinforcement learning."""

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tableside.core import Json
from tableside.envs.table_env import TableEnv, one_hot, seats_from
from tableside.games.kraby.board import ISLAND, SIDES
from tableside.games.kraby.pieces import HAND_SIZE, HOLDS
from tableside.games.registry import GAMES
from tableside.games.thinking.sight import Sight

_SYMBOLS = {None: ".", ISLAND: "#"}


def env(players: int = 2, render_mode: str | None = None) -> AECEnv:
    return OrderEnforcingWrapper(KrabyEnv(players, render_mode))


class KrabyEnv(TableEnv):
    def __init__(self, players: int = 2, render_mode: str | None = None) -> None:
        super().__init__(GAMES["kraby"].rules, players, render_mode)

    def all_moves(self, sight: Sight) -> list[Json]:
        colours, lines = list(sight.state["figures"]), range(sight.state["size"])
        slides = [
            {"type": "slide", "colour": colour, "side": side, "line": line}
            for colour in colours
            for side in SIDES
            for line in lines
        ]
        claims = [{"type": "claim", "colour": colour, "hold": hold} for colour in colours for hold in HOLDS]
        return [*slides, *claims, {"type": "pass"}]

    def features(self, sight: Sight) -> list[float]:
        state = sight.state
        colours = list(state["figures"])
        features = []
        for row in state["board"]:
            for tile in row:
                features += one_hot(tile, (*colours, ISLAND))
        features += [state["hand"].count(colour) / HAND_SIZE for colour in colours]
        for seat in seats_from(sight):
            for colour in state["holds"][seat]:
                features += one_hot(colour, colours)
        return [*features, state["bag"] / state["size"] ** 2, float(state["phase"] == "claim")]

    def picture(self, view: Json) -> str:
        rows = [" ".join(_SYMBOLS.get(tile) or tile[0] for tile in row) for row in view["board"]]
        ships = [
            f"player_{seat}: " + ", ".join(f"x{hold} {colour or '-'}" for hold, colour in enumerate(ship, 1))
            for seat, ship in enumerate(view["holds"])
        ]
        return "\n".join(rows + ships)


raw_env = KrabyEnv
