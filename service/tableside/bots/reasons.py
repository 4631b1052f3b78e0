"""The English wording of every game's hints."""

from tableside.bots import BOTS

REASONS = {game: bots.reasons for game, bots in BOTS.items()}
