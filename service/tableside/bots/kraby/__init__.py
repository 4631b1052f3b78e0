"""The bots of Kraby."""

from tableside.bots.game_bots import GameBots
from tableside.bots.kraby.hints import REASONS, explain
from tableside.bots.kraby.review import chances, judge
from tableside.bots.kraby.rules_of_thumb import easy, medium
from tableside.bots.kraby.trials import hard

__all__ = ["BOTS", "easy", "explain", "hard", "medium"]

BOTS = GameBots(
    easy=easy, medium=medium, hard=hard, explain=explain, reasons=REASONS, judge=judge, chances=chances
)
