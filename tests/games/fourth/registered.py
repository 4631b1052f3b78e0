"""A pytest plugin with the one line that each registry takes. It must run before the API is imported."""

from tableside import games
from tableside.api.schemas.registry import GAME_SCHEMAS
from tableside.bots import BOTS, GameBots
from tests.games.fourth import pebbles, schemas

games.register(pebbles.Pebbles())
GAME_SCHEMAS["pebbles"] = schemas.SCHEMAS
BOTS["pebbles"] = GameBots(lambda sight, rng: sight.legal_moves[0])
