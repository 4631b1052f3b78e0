"""The bots of Victory."""

from tableside.bots.game_bots import GameBots
from tableside.bots.victory.hints import REASONS, explain
from tableside.bots.victory.review import chances, judge
from tableside.bots.victory.rules_of_thumb import easy, medium
from tableside.bots.victory.trials import hard

__all__ = ["BOTS", "easy", "explain", "hard", "medium"]

BOTS = GameBots(
    easy=easy, medium=medium, hard=hard, explain=explain, reasons=REASONS, judge=judge, chances=chances
)
