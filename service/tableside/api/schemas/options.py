"""A table's options, as asked for and as echoed."""

from marshmallow import ValidationError

from tableside.api.schemas.fields import Answer, Request, between, choice, flag, nested, number
from tableside.api.schemas.registry import GAME_SCHEMAS
from tableside.api.schemas.victory import Track, TrackOption
from tableside.core import Json
from tableside.core.clock import DAY, SECOND

PACES = ("live", "async")
ASYNC_TURN_SECONDS = 3 * DAY // SECOND


class NewOptions(Request):
    pace = choice(PACES, load_default="live")
    turn_seconds = between(
        1,
        365 * DAY // SECOND,
        "The time for each decision. By default none when live, and three days when async.",
        null=True,
        required=False,
    )
    bot_delay_ms = between(0, DAY, "The least time that a bot's turn takes.", load_default=700)
    bot_think_ms = between(10, 2000, "The most that a bot searches.", load_default=700)
    hints = flag(load_default=False)
    track = nested(TrackOption, "Victory only.", required=False)


class Options(Answer):
    pace = choice(PACES)
    turn_seconds = number(null=True)
    bot_delay_ms = number()
    bot_think_ms = number()
    hints = flag()
    track = nested(Track, "Victory only.", required=False)


_GAMES_OWN = {name for schemas in GAME_SCHEMAS.values() for name in schemas.options}


def with_defaults(game: str, given: Json | None) -> Json:
    schema = NewOptions()
    options: Json = given or schema.load({})
    options.setdefault("turn_seconds", None if options["pace"] == "live" else ASYNC_TURN_SECONDS)
    for name in _GAMES_OWN:
        if name in GAME_SCHEMAS[game].options:
            options.setdefault(name, schema.fields[name].deserialize({}))
        elif name in options:
            raise ValidationError({"options": {name: [f"Is not an option of {game}."]}})
    return options
