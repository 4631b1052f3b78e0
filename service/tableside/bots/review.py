"""Looks back on a finished game, one decision at a time."""

from random import Random
from typing import Any

from tableside.bots import Sight
from tableside.core import Json
from tableside.games.registry import GAMES
from tableside.games.thinking.bots import Verdict

_DIGITS = 4


def judged(sight: Sight, move: Json) -> Json:
    """Depends on the sight and the move alone, so what the seat could not see never counts."""
    bots = GAMES[sight.game].bots
    verdict = Verdict(move, 0)
    if bots.judge and len(sight.legal_moves) > 1:
        verdict = bots.judge(sight, move, Random(0))
    loss = round(min(max(verdict.loss, 0.0), 1.0), _DIGITS)
    best = verdict.best if loss else move
    return {
        "seat": sight.seat,
        "move": move,
        "best": best,
        "loss": loss,
        "reason": bots.reason_for(sight, best),
    }


def chances(sight: Sight, state: Any) -> list[float]:
    """Each seat's chance to win, just before the seat in view moves."""
    estimate = GAMES[sight.game].bots.chances
    return [round(chance, _DIGITS) for chance in estimate(sight, state)] if estimate else []
