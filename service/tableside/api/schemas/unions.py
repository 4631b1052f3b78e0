"""The unions across games."""

from tableside.api.schemas.fields import Union
from tableside.api.schemas.registry import GAME_SCHEMAS

STATE = Union.of("State", "game", {game: schemas.state for game, schemas in GAME_SCHEMAS.items()})
RESULT = Union.of("Result", "game", {game: schemas.result for game, schemas in GAME_SCHEMAS.items()})
MOVE = Union.of("Move", "type", *(schemas.moves for schemas in GAME_SCHEMAS.values()))
