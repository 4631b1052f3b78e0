"""Bots: a seat's view goes in, a move comes out."""

from random import Random

from tableside.bots.sight import Sight
from tableside.games.horses.tiles import target
from tableside.games.moments import millis
from tableside.games.protocol import Json

LEVELS = ("easy", "medium", "hard")


def choose(level: str, sight: Sight, rng: Random, think_ms: int) -> Json:
    move = rng.choice(sight.legal_moves)
    if move["type"] == "grab":
        tile = target(sight.state["dice"], sight.state["middle"])
        return {**move, "tile": tile, "reaction_ms": rng.randint(1500, 3000)}
    return move


def ready_at(sight: Sight, move: Json) -> int | None:
    """When a racing bot's hand arrives, or None if the move takes it no time."""
    if move["type"] != "grab":
        return None
    return millis(sight.state["reveal_at"]) + int(move["reaction_ms"])


def hint(sight: Sight, rng: Random, think_ms: int) -> Json:
    raise NotImplementedError
