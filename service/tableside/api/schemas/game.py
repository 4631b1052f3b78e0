"""What each game's schemas have in common."""

from dataclasses import dataclass, field
from typing import Any

from marshmallow import Schema

from tableside.api.schemas.fields import Answer, AnyField, Request, known, many, moment, number, text


class AnyMove(Request):
    """Moves are both sent and listed. The server refuses unknown fields, but a client must tolerate them."""


class AnyEvent(Answer):
    version = number("The table's version once this had happened.")
    at = moment("When it happened. A grab's time is secret, so it shows that of the event before it.")
    text = text("A sentence, if a `language` was asked for.", null=True, required=False)


class MoveEvent(AnyEvent):
    seat = number()
    by = known(["player", "bot", "deadline", "auto"], "Who made the move. `auto` is a player's only move.")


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
class GameSchemas:
    state: type[Schema]
    result: type[Schema]
    moves: dict[str, type[Schema]]
    events: dict[str, type[Schema]]
    options: dict[str, GameOption] = field(default_factory=dict)
    """The table options that only this game takes."""
