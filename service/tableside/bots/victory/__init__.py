"""The bots of Victory."""

from tableside.bots.victory.hints import explain
from tableside.bots.victory.rules_of_thumb import easy, medium
from tableside.bots.victory.trials import hard

__all__ = ["easy", "explain", "hard", "medium"]
