"""Bots: a seat's view goes in, a move comes out."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tableside.bots import horses, kraby, victory
from tableside.bots.budget import Budget, TimeBudget
from tableside.bots.horses import ready_at
from tableside.bots.reasons import Reason
from tableside.bots.sight import Sight
from tableside.core import Json

__all__ = ["LEVELS", "Sight", "choose", "choose_within", "hint", "ready_at"]

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class _Thinker:
    """The bots of a game in which there is something to think about."""

    easy: Callable[[Sight, Random], Json]
    medium: Callable[[Sight, Random], Json]
    hard: Callable[[Sight, Random, Budget], Json]
    explain: Callable[[Sight, Json], Reason]


_THINKERS = {
    "kraby": _Thinker(kraby.easy, kraby.medium, kraby.hard, kraby.explain),
    "victory": _Thinker(victory.easy, victory.medium, victory.hard, victory.explain),
}


def choose(level: str, sight: Sight, rng: Random, think_ms: int) -> Json:
    """A legal move, within `think_ms` of wall time."""
    return choose_within(level, sight, rng, TimeBudget(think_ms))


def choose_within(level: str, sight: Sight, rng: Random, budget: Budget) -> Json:
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. Choose from {', '.join(LEVELS)}.")
    if not sight.legal_moves:
        raise ValueError(f"Seat {sight.seat} has no move to make.")
    if sight.game == "horses":
        return horses.choose(level, sight, rng)
    if len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    thinker = _THINKERS[sight.game]
    if level == "hard":
        return thinker.hard(sight, rng, budget)
    return thinker.medium(sight, rng) if level == "medium" else thinker.easy(sight, rng)


def hint(sight: Sight, rng: Random, think_ms: int) -> Json:
    """The hard bot's move, and a reason that a player can check against the table."""
    if sight.game not in _THINKERS:
        raise ValueError(f"There are no hints in {sight.game}.")
    move = choose("hard", sight, rng, think_ms)
    return {"move": move, "reason": _THINKERS[sight.game].explain(sight, move).worded(sight.game)}
