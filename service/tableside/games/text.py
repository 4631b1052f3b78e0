"""Play in words: the position as a seat sees it, a label for each move, and the move for a label."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tableside.core import Json, invalid
from tableside.core.words import LANGUAGES, load
from tableside.games.game import Game
from tableside.games.wording import Wording

WORDS = Path(__file__).with_name("words.yaml")
SUGGESTED = 8


def wording(game: Game, language: str, names: Sequence[str] = ()) -> Wording:
    return Wording(_words(game.words, language), names)


def position(game: Game, view: Json, events: Sequence[Json], words: Wording) -> list[str]:
    if game.position:
        return list(game.position(view, events, words))
    lines = (_line(field, value, words, field in game.rules.by_seat) for field, value in view.items())
    return list(filter(None, lines))


def labelled(game: Game, moves: Iterable[Json], words: Wording) -> list[Json]:
    return [{"label": words.label(game.rules.label(move)), "move": move} for move in moves]


def move_for(game: Game, typed: str, legal_moves: Sequence[Json]) -> Json:
    """By its label in any language. Where that leaves no doubt, punctuation and order do not matter."""
    choices = [
        each for language in LANGUAGES for each in labelled(game, legal_moves, wording(game, language))
    ]
    readings: list[Callable[[str], object]] = [_plain, _words_of, lambda text: sorted(_words_of(text))]
    for read in readings:
        wanted = read(typed)
        meant = [each["move"] for each in choices if read(each["label"]) == wanted]
        if meant and (read is _plain or all(move == meant[0] for move in meant)):
            return dict(meant[0])
    english = [each["label"] for each in choices[: len(legal_moves)]]
    nearest = sorted(english, key=lambda label: -len(set(_words_of(label)) & set(_words_of(typed))))
    raise invalid(
        "move", f"That is no label of a legal move. Some that would do: {', '.join(nearest[:SUGGESTED])}."
    )


def is_grid(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, list) for row in value)


@cache
def _words(own: Path | None, language: str) -> dict[str, str]:
    return load(WORDS, language) | (load(own, language) if own else {})


def _line(field: str, value: Any, words: Wording, by_seat: bool) -> str:
    heading = words.heading(field)
    if by_seat and isinstance(value, list):
        shown = words.by_seat(None if each is None else words.thing(each) for each in value)
        return shown and f"{heading}: {shown}"
    if is_grid(value):
        return "\n".join([f"{heading}:", *(" | ".join(map(words.thing, row)) for row in value)])
    return f"{heading}: {words.thing(value)}"


def _plain(text: str) -> list[str]:
    return unicodedata.normalize("NFKC", text).casefold().split()


def _words_of(text: str) -> list[str]:
    """A minus that begins a word stays."""
    return re.findall(r"(?<!\w)-\d+|[^\W_]+", " ".join(_plain(text)))
