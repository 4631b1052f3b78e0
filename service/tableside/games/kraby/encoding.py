"""Kraby as numbers, for reinforcement learning."""

from tableside.core import Json
from tableside.games.encoding import Encoding, one_hot, seats_from
from tableside.games.kraby.board import ISLAND, SIDES
from tableside.games.kraby.pieces import HAND_SIZE, HOLDS
from tableside.games.thinking.sight import Sight

_SYMBOLS = {None: ".", ISLAND: "#"}


def _all_moves(sight: Sight) -> list[Json]:
    colours, lines = list(sight.state["figures"]), range(sight.state["size"])
    slides = [
        {"type": "slide", "colour": colour, "side": side, "line": line}
        for colour in colours
        for side in SIDES
        for line in lines
    ]
    claims = [{"type": "claim", "colour": colour, "hold": hold} for colour in colours for hold in HOLDS]
    return [*slides, *claims, {"type": "pass"}]


def _features(sight: Sight) -> list[float]:
    state = sight.state
    colours = list(state["figures"])
    features = []
    for row in state["board"]:
        for tile in row:
            features += one_hot(tile, (*colours, ISLAND))
    features += [state["hand"].count(colour) / HAND_SIZE for colour in colours]
    for seat in seats_from(sight.seat, len(state["hand_sizes"])):
        for colour in state["holds"][seat]:
            features += one_hot(colour, colours)
    return [*features, state["bag"] / state["size"] ** 2, float(state["phase"] == "claim")]


def _render(view: Json) -> str:
    rows = [" ".join(_SYMBOLS.get(tile) or tile[0] for tile in row) for row in view["board"]]
    ships = [
        f"player_{seat}: " + ", ".join(f"x{hold} {colour or '-'}" for hold, colour in enumerate(ship, 1))
        for seat, ship in enumerate(view["holds"])
    ]
    return "\n".join(rows + ships)


ENCODING = Encoding(_all_moves, _features, _render)
