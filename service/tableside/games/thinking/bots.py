"""What a game brings to have bots, and hints if it wants them."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from tableside.core import Json
from tableside.games.thinking.budget import Budget
from tableside.games.thinking.sight import Sight

Bot = Callable[[Sight, Random], Json]


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is good: a stable code, and the params of its wording."""

    code: str
    params: Json = field(default_factory=dict)


class Verdict(NamedTuple):
    best: Json
    loss: float
    """The share of a win by which the move that was made falls short of `best`."""


@dataclass(frozen=True, slots=True)
class Bots:
    """Only `medium` is needed. It also plays for a level that is left out."""

    medium: Bot
    easy: Bot | None = None
    hard: Callable[[Sight, Random, Budget], Json] | None = None
    ready_at: Callable[[Sight, Json], int | None] | None = None
    """In a race, when the hand that makes a move arrives."""
    explain: Callable[[Sight, Json], Reason] | None = None
    """Gives a game its hints. What a reason says must hold on the table, whatever the move."""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """The English wording of each code that `explain` gives."""
    judge: Callable[[Sight, Json, Random], Verdict] | None = None
    """Gives a game its reviews, together with `chances` and `explain`."""
    chances: Callable[[Sight, Any], list[float]] | None = None
    """Each seat's chance to win, from the sight of the seat to move and the whole state."""
    mistake: Callable[[Json], Hashable] = lambda decision: repr((decision["move"], decision["best"]))
    """What a reviewed decision got wrong. Those that give the same answer are one mistake, made again."""
    summary: Callable[[Sequence[Json]], Json] | None = None
    """A race has nothing to judge. Its review is read from the log, in the shape of `Schemas.summary`."""

    def choose(self, level: str, sight: Sight, rng: Random, budget: Budget) -> Json:
        # In a race even the only move needs its time.
        if len(sight.legal_moves) == 1 and not self.ready_at:
            return sight.legal_moves[0]
        if level == "hard" and self.hard:
            return self.hard(sight, rng, budget)
        if level == "easy" and self.easy:
            return self.easy(sight, rng)
        return self.medium(sight, rng)

    def reason_for(self, sight: Sight, move: Json) -> Json:
        if not self.explain:
            raise ValueError(f"There are no hints in {sight.game}.")
        reason = self.explain(sight, move)
        text = self.reasons[reason.code].format(**reason.params)
        return {"code": reason.code, "params": reason.params, "text": text[0].upper() + text[1:]}
