"""Bots: a seat's view goes in, a move comes out."""

from random import Random

from tableside.bots import horses, kraby, victory
from tableside.bots.budget import Budget, TimeBudget
from tableside.bots.game_bots import GameBots
from tableside.bots.sight import Sight
from tableside.core import Json

__all__ = ["BOTS", "LEVELS", "GameBots", "Sight", "choose", "choose_within", "hint", "ready_at"]

LEVELS = ("easy", "medium", "hard")

BOTS: dict[str, GameBots] = {
    "horses": horses.BOTS,
    "kraby": kraby.BOTS,
    "victory": victory.BOTS,
}


def choose(level: str, sight: Sight, rng: Random, think_ms: int) -> Json:
    """A legal move, within `think_ms` of wall time."""
    return choose_within(level, sight, rng, TimeBudget(think_ms))


def choose_within(level: str, sight: Sight, rng: Random, budget: Budget) -> Json:
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. Choose from {', '.join(LEVELS)}.")
    if not sight.legal_moves:
        raise ValueError(f"Seat {sight.seat} has no move to make.")
    return BOTS[sight.game].choose(level, sight, rng, budget)


def ready_at(sight: Sight, move: Json) -> int | None:
    """When a racing bot's hand arrives, or None if the move takes it no time."""
    arrival = BOTS[sight.game].ready_at
    return arrival(sight, move) if arrival else None


def hint(sight: Sight, rng: Random, think_ms: int) -> Json:
    """The hard bot's move, and a reason that a player can check against the table."""
    move = choose("hard", sight, rng, think_ms)
    return {"move": move, "reason": BOTS[sight.game].reason_for(sight, move)}
