"""What a game is made of. These are the names that docs/your-game.md lists."""

from tableside.games.chance import Chance
from tableside.games.feats import Feat
from tableside.games.game import Game
from tableside.games.protocol import Capabilities, MoveEvent, Rules, Setup
from tableside.games.simple.rules import SimpleRules, move
from tableside.games.simple.state import BySeat, Own, Public
from tableside.games.thinking.bots import Bots, Reason, Verdict
from tableside.games.thinking.sight import Sight

__all__ = [
    "Bots",
    "BySeat",
    "Capabilities",
    "Chance",
    "Feat",
    "Game",
    "MoveEvent",
    "Own",
    "Public",
    "Reason",
    "Rules",
    "Setup",
    "Sight",
    "SimpleRules",
    "Verdict",
    "move",
]
