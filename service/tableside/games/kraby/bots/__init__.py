"""The bots of Kraby."""

from tableside.games.kraby.bots.hints import REASONS, explain
from tableside.games.kraby.bots.review import chances, judge, mistake
from tableside.games.kraby.bots.rules_of_thumb import easy, medium
from tableside.games.kraby.bots.trials import hard
from tableside.games.thinking.bots import Bots

__all__ = ["BOTS", "easy", "explain", "hard", "medium"]

BOTS = Bots(
    easy=easy,
    medium=medium,
    hard=hard,
    explain=explain,
    reasons=REASONS,
    judge=judge,
    chances=chances,
    mistake=mistake,
)
