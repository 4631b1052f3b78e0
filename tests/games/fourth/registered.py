"""A pytest plugin that stands in for the entry point. It must run before the API is imported."""

from tableside.games.registry import GAMES
from tests.games.fourth.pebbles import GAME

GAMES[GAME.id] = GAME
