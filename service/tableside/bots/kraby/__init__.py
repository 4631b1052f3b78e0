"""The bots of Kraby."""

from tableside.bots.kraby.hints import explain
from tableside.bots.kraby.rules_of_thumb import easy, medium
from tableside.bots.kraby.trials import hard

__all__ = ["easy", "explain", "hard", "medium"]
