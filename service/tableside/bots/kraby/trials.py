"""The hard bot."""

from random import Random

from tableside.bots.budget import Budget
from tableside.bots.kraby.rules_of_thumb import medium
from tableside.bots.sight import Sight
from tableside.games.protocol import Json


def hard(sight: Sight, rng: Random, budget: Budget) -> Json:
    return medium(sight, rng)
