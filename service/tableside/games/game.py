"""A game is one object. The rest of Tableside knows it through this alone."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from marshmallow import Schema

from tableside.core import Json
from tableside.core.fields import tag
from tableside.core.shapes import schema_of, schemas_by_type
from tableside.core.words import ENGLISH, load
from tableside.games.drawing import Picture
from tableside.games.encoding import Encoding
from tableside.games.feats import Feat
from tableside.games.protocol import AnyRules
from tableside.games.schemas import AnyEvent, AnyMove, AnyResult, Schemas
from tableside.games.simple.bots import bots_for
from tableside.games.thinking.bots import Bots
from tableside.games.wording import Wording


@dataclass(frozen=True)
class Game:
    """Only the rules are needed."""

    rules: AnyRules
    own_bots: Bots | None = None
    schemas: Schemas = field(default_factory=Schemas)
    words: Path | None = None
    """Its sentences, in the format of `core/words.py`."""
    rules_text: Path | None = None
    """A folder with `en.md`, and perhaps other languages. Without it, the rules' docstring serves."""
    position: Callable[[Json, Sequence[Json], Wording], Iterable[str]] | None = None
    """The lines that describe a view, given the events as they were masked for its viewer."""
    picture: Picture | None = None
    assets: Path | None = None
    """A folder of files for the app, which looks for `board.js`, `board.css`, `cover.svg` and `cover.png`."""
    lesson: Mapping[str, tuple[Any, str]] = field(default_factory=dict)
    """By each step's name: a state in which seat 0 is to move, and the label of the move to find."""
    in_app: bool = False
    """The app is built with its board, its lesson and its words."""
    earlier_rules: Sequence[AnyRules] = ()
    """Every released revision. A game ends, and its record verifies, by the one that it began with."""
    feats: Sequence[Feat] = ()
    """What an evening's awards are given for, the most telling first."""
    seat_fields: Sequence[str] = ()
    """The fields of its events, beside `seat`, that hold a seat. A sentence gives the player's name."""
    encoding: Encoding | None = None

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def bots(self) -> Bots:
        return self.own_bots or bots_for(self.rules)

    @property
    def can(self) -> list[str]:
        has = self.rules.has
        supported = {
            "hints": has.hints and self.bots.explain,
            "handicaps": has.handicaps,
            "takebacks": has.takebacks,
            "race": has.race,
            "review": self.bots.judge or self.bots.summary,
            "lesson": self.in_app or self.lesson,
        }
        return [name for name, is_supported in supported.items() if is_supported]

    @cached_property
    def asset_names(self) -> list[str]:
        found = self.assets.iterdir() if self.assets else ()
        return sorted(path.name for path in found if path.is_file() and not path.name.startswith("."))

    def words_in(self, language: str) -> dict[str, str]:
        return load(self.words, language) if self.words else {}

    def how_to_play(self, language: str) -> str:
        """As Markdown."""
        if self.rules_text is None:
            return f"# {self.name}\n\n{inspect.cleandoc(type(self.rules).__doc__ or '')}\n"
        translated = self.rules_text / f"{language}.md"
        return (translated if translated.exists() else translated.with_stem(ENGLISH)).read_text("utf-8")

    @cached_property
    def revisions(self) -> dict[int, AnyRules]:
        return {rules.revision: rules for rules in (*self.earlier_rules, self.rules)}

    @cached_property
    def move_schemas(self) -> dict[str, type[Schema]]:
        return schemas_by_type(self.rules.move_type, AnyMove)

    @cached_property
    def event_schemas(self) -> dict[str, type[Schema]]:
        return schemas_by_type(self.rules.event_type, AnyEvent)

    @cached_property
    def state_schema(self) -> type[Schema]:
        return self.schemas.state or self._tagged("State", schema_of(self.rules.view_type))

    @cached_property
    def result_schema(self) -> type[Schema]:
        return self.schemas.result or self._tagged("Result", AnyResult)

    def _tagged(self, suffix: str, base: type[Schema]) -> type[Schema]:
        return type(type(self.rules).__name__ + suffix, (base,), {"game": tag(self.id)})
