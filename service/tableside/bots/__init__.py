"""Bots: a seat's view goes in, a move comes out."""

from random import Random

from tableside.core import Json
from tableside.games.registry import GAMES
from tableside.games.thinking.budget import Budget, TimeBudget
from tableside.games.thinking.sight import Sight

__all__ = ["LEVELS", "Sight", "choose", "choose_within", "hint", "ready_at"]

LEVELS = ("easy", "medium", "hard")


def choose(level: str, sight: Sight, rng: Random, think_ms: int) -> Json:
    """A legal move, within `think_ms` of wall time."""
    return choose_within(level, sight, rng, TimeBudget(think_ms))


def choose_within(level: str, sight: Sight, rng: Random, budget: Budget) -> Json:
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. Choose from {', '.join(LEVELS)}.")
    if not sight.legal_moves:
        raise ValueError(f"Seat {sight.seat} has no move to make.")
    return GAMES[sight.game].bots.choose(level, sight, rng, budget)


def ready_at(sight: Sight, move: Json) -> int | None:
    """When a racing bot's hand arrives, or None if the move takes it no time."""
    arrival = GAMES[sight.game].bots.ready_at
    return arrival(sight, move) if arrival else None


def hint(sight: Sight, rng: Random, think_ms: int) -> Json:
    """The hard bot's move, and a reason that a player can check against the table."""
    move = choose("hard", sight, rng, think_ms)
    return {"move": move, "reason": GAMES[sight.game].bots.reason_for(sight, move)}
