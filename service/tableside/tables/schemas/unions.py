"""The unions across games."""

from tableside.core.fields import Union
from tableside.games.registry import GAMES

STATE = Union("State", "game", {game.id: game.state_schema for game in GAMES.values()})
RESULT = Union("Result", "game", {game.id: game.result_schema for game in GAMES.values()})
MOVE = Union("Move", "type", *(game.move_schemas for game in GAMES.values()))
