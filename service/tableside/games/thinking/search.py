"""Choosing among moves by trying them all in the same imagined worlds."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from math import sqrt
from operator import mul, sub
from typing import Generic, TypeVar

from tableside.games.thinking.budget import Budget

Move = TypeVar("Move")
World = TypeVar("World")

FEWEST_WORLDS = 6
"""With fewer, the trials are mostly luck, and the first guess is the better bet."""
_REVIEW_GROWTH = 1.3
_STANDARD_ERRORS = 2.5


class _Candidate(Generic[Move]):
    def __init__(self, move: Move) -> None:
        self.move = move
        self.outcomes: list[float] = []

    def total(self) -> float:
        return sum(self.outcomes)

    def may_overtake(self, leader: "_Candidate[Move]", margin: float, first_review: int) -> bool:
        """Compares world by world, so that the luck of each world cancels out."""
        gaps = list(map(sub, self.outcomes, leader.outcomes))
        mean = sum(gaps) / len(gaps)
        variance = max(0.0, sum(map(mul, gaps, gaps)) / len(gaps) - mean * mean)
        # A rare difference may not have shown yet, which the last term allows for.
        doubt = _STANDARD_ERRORS * sqrt(variance / len(gaps)) + margin * 2 * first_review / len(gaps)
        return mean + doubt > margin


def best_by_trial(
    moves: Sequence[Move],
    imagine: Callable[[], World],
    outcome: Callable[[World, Move], float],
    budget: Budget,
    margin: float,
    first_review: int = 24,
) -> Move:
    """The move with the best mean outcome. `moves` come best guess first, which settles ties.

    A move is dropped once it is unlikely to beat the leader by `margin`, so a clear choice takes little time.
    None is dropped before `first_review` worlds.
    """
    candidates = [_Candidate(move) for move in moves]
    worlds, next_review = 0, first_review
    while len(candidates) > 1:
        world = imagine()
        in_time = takewhile(lambda _: budget.allows_step(), candidates)
        outcomes = [outcome(world, candidate.move) for candidate in in_time]
        if len(outcomes) < len(candidates):
            break
        for candidate, result in zip(candidates, outcomes, strict=True):
            candidate.outcomes.append(result)
        worlds += 1
        if worlds >= next_review:
            next_review = round(worlds * _REVIEW_GROWTH)
            leader = max(candidates, key=_Candidate.total)
            candidates = [
                each
                for each in candidates
                if each is leader or each.may_overtake(leader, margin, first_review)
            ]
    return max(candidates, key=_Candidate.total).move if worlds >= FEWEST_WORLDS else moves[0]


def mean_gain(
    move: Move, over: Move, imagine: Callable[[], World], outcome: Callable[[World, Move], float], worlds: int
) -> float:
    """Measured in fresh worlds, since those in which a move was chosen flatter it."""
    if move == over:
        return 0.0
    imagined = (imagine() for _ in range(worlds))
    return sum(outcome(world, move) - outcome(world, over) for world in imagined) / worlds
