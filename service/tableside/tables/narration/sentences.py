"""Words an event. It is given the masked event, so a sentence can tell nothing that the event does not."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tableside.core import Json
from tableside.core.words import isolated, load
from tableside.games import text
from tableside.games.game import Game
from tableside.games.wording import Wording
from tableside.tables.model.events import is_table_event

WORDS = Path(__file__).with_name("words.yaml")
_SEAT_FIELDS = ("seat", "first_seat")


def wording(game: Game, language: str, names: Sequence[str]) -> Wording:
    words = {**text.wording(game, language).words, **load(WORDS, language)}
    return Wording(words, list(map(isolated, names)))


def sentence(event: Json, game: Game, words: Wording) -> str | None:
    """None for an event that its game has no words for."""
    names_nobody = any(event.get(field, 0) is None for field in game.seat_fields)
    ending = "_for_nobody" * names_nobody + "_secretly" * (event.get("move", 0) is None)
    key = event["type"] + ending
    template = words.words.get(f"event.{key}") or words.words.get(key)
    if template is None:
        return None
    fields = {
        field: _worded(field, value, game, words)
        for field, value in event.items()
        if f"{{{field}}}" in template
    }
    return template.format_map({**fields, "game": game.name})


def for_a_log(public: Json, own: Json, game: Game, words: Wording) -> Json:
    """One event as a spectator and as the reader know it, for the app's log of an installed game.

    A log stays on screen while a phone is passed round, and only the phone knows whether it is.
    """
    shown = dict(public)
    if not is_table_event(public):
        shown["text"] = sentence(public, game, words)
        if (to_reader := sentence(own, game, words)) != shown["text"]:
            shown["own_text"] = to_reader
    return shown


def _worded(field: str, value: Any, game: Game, words: Wording) -> str:
    if field in _SEAT_FIELDS or field in game.seat_fields:
        return words.names[int(value)]
    if field == "result":
        return words.listed(
            f"{name} {score}" for name, score in zip(words.names, value["scores"], strict=True)
        )
    return words.label(game.rules.label(value)) if field == "move" else words.thing(value)
