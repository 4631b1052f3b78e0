"""Every game's schemas, and the unions across games."""

from tableside.api.schemas import horses, kraby, victory
from tableside.api.schemas.fields import Union

GAME_SCHEMAS = {"horses": horses.SCHEMAS, "kraby": kraby.SCHEMAS, "victory": victory.SCHEMAS}

STATE = Union("State", "game", {game: schemas.state for game, schemas in GAME_SCHEMAS.items()})
RESULT = Union("Result", "game", {game: schemas.result for game, schemas in GAME_SCHEMAS.items()})
MOVE = Union(
    "Move", "type", {kind: move for game in GAME_SCHEMAS.values() for kind, move in game.moves.items()}
)
