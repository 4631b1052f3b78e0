"""The bots of Victory."""

from tableside.games.thinking.bots import Bots
from tableside.games.victory.bots.hints import REASONS, explain
from tableside.games.victory.bots.review import chances, judge
from tableside.games.victory.bots.rules_of_thumb import easy, medium
from tableside.games.victory.bots.trials import hard

__all__ = ["BOTS", "easy", "explain", "hard", "medium"]

BOTS = Bots(
    easy=easy, medium=medium, hard=hard, explain=explain, reasons=REASONS, judge=judge, chances=chances
)
