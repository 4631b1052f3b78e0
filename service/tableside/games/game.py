"""A game is one object. The rest of Tableside knows it through this alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from marshmallow import Schema

from tableside.core.shapes import schemas_by_type
from tableside.games.drawing import Picture
from tableside.games.protocol import AnyRules
from tableside.games.schemas import AnyEvent, AnyMove, Schemas
from tableside.games.thinking.bots import Bots


@dataclass(frozen=True)
class Game:
    rules: AnyRules
    bots: Bots
    schemas: Schemas
    words: Path | None = None
    """A sentence for each of its events, in the format of `core/words.py`."""
    picture: Picture | None = None
    earlier_rules: Sequence[AnyRules] = ()
    """Every released revision. A game ends, and its record verifies, by the one that it began with."""

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def revisions(self) -> dict[int, AnyRules]:
        return {rules.revision: rules for rules in (*self.earlier_rules, self.rules)}

    @cached_property
    def move_schemas(self) -> dict[str, type[Schema]]:
        return schemas_by_type(self.rules.move_type, AnyMove)

    @cached_property
    def event_schemas(self) -> dict[str, type[Schema]]:
        return schemas_by_type(self.rules.event_type, AnyEvent)
