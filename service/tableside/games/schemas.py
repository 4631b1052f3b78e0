"""What each game's schemas have in common."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from marshmallow import Schema

from tableside.core.fields import Answer, AnyField, Request, many, moment, number, text


class AnyMove(Request):
    """Moves are both sent and listed. The server refuses unknown fields, but a client must tolerate them."""


class AnyEvent(Answer):
    version = number("The table's version once this had happened.")
    at = moment("When it happened. Where that is secret, it shows the time of the event before.")
    text = text("A sentence, if a `language` was asked for.", null=True, required=False)


class AnyResult(Answer):
    winners = many(number(), "Seats. A tie is shared.")
    scores = many(number(), "By seat.")


@dataclass(frozen=True)
class GameOption:
    asked: AnyField
    shown: AnyField
    unless_given: Any = None
    """What is read in its place, for an option that every table's log holds."""


@dataclass(frozen=True)
class Schemas:
    state: type[Schema] | None = None
    result: type[Schema] | None = None
    options: dict[str, GameOption] = field(default_factory=dict)
    """The table options that only this game takes."""
    summary: dict[str, AnyField] = field(default_factory=dict)
    """The fields of `Bots.summary`."""
    examples: Path | None = None
