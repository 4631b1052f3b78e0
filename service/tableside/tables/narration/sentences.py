"""Words an event. It is given the masked event, so a sentence can tell nothing that the event does not."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tableside.core import Json
from tableside.core.words import load
from tableside.games.registry import GAMES
from tableside.players.names import isolated

_WORDS = Path(__file__).with_name("words.yaml")
_SEAT_FIELDS = ("seat", "first_seat", "dealer", "rival", "winner")


def sentence(event: Json, game: str, names: Sequence[str], language: str) -> str | None:
    """None for an event that its game has no words for."""
    words = _words(game, language)
    is_for_nobody = event.get("winner", 0) is None
    template = words.get(event["type"] + "_for_nobody" * is_for_nobody)
    if template is None:
        return None
    fields = {
        field: _worded(field, value, words, names)
        for field, value in event.items()
        if f"{{{field}}}" in template
    }
    return template.format_map({**fields, "game": GAMES[game].name})


def _worded(field: str, value: Any, words: dict[str, str], names: Sequence[str]) -> str:
    if field in _SEAT_FIELDS:
        return isolated(names[value])
    if field == "result":
        return ", ".join(
            f"{isolated(name)} {score}" for name, score in zip(names, value["scores"], strict=True)
        )
    if isinstance(value, list):
        return ", ".join(_worded(field, each, words, names) for each in value)
    # Cards and tiles are named by their parts, as in `red-7` and `blue-green`.
    return " ".join(words.get(part, part) for part in str(value).split("-"))


@cache
def _words(game: str, language: str) -> dict[str, str]:
    own = GAMES[game].words
    return load(_WORDS, language) | (load(own, language) if own else {})
