"""Every game's schemas."""

from tableside.api.schemas import horses, kraby, victory

GAME_SCHEMAS = {"horses": horses.SCHEMAS, "kraby": kraby.SCHEMAS, "victory": victory.SCHEMAS}
