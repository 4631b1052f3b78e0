"""Words an event. It is given the masked event, so a sentence can tell nothing that the event does not."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tableside.core import Json
from tableside.core.words import isolated, load
from tableside.games import text
from tableside.games.game import Game
from tableside.games.wording import Wording

WORDS = Path(__file__).with_name("words.yaml")
_SEAT_FIELDS = ("seat", "first_seat")


def wording(game: Game, language: str, names: Sequence[str]) -> Wording:
    words = {**text.wording(game, language).words, **load(WORDS, language)}
    return Wording(words, list(map(isolated, names)))


def sentence(event: Json, game: Game, words: Wording) -> str | None:
    """None for an event that its game has no words for."""
    names_nobody = any(event.get(field, 0) is None for field in game.seat_fields)
    ending = "_for_nobody" * names_nobody + "_secretly" * (event.get("move", 0) is None)
    template = words.words.get(event["type"] + ending)
    if template is None:
        return None
    fields = {
        field: _worded(field, value, game, words)
        for field, value in event.items()
        if f"{{{field}}}" in template
    }
    return template.format_map({**fields, "game": game.name})


def _worded(field: str, value: Any, game: Game, words: Wording) -> str:
    if field in _SEAT_FIELDS or field in game.seat_fields:
        return words.names[int(value)]
    if field == "result":
        return words.listed(
            f"{name} {score}" for name, score in zip(words.names, value["scores"], strict=True)
        )
    return words.label(game.rules.label(value)) if field == "move" else words.thing(value)
