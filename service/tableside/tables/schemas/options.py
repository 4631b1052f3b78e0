"""A table's options, as asked for and as echoed."""

from typing import ClassVar

from marshmallow import ValidationError, fields

from tableside.core import Json
from tableside.core.clock import DAY, SECOND
from tableside.core.fields import Answer, Request, between, choice, flag, number
from tableside.games.registry import GAMES
from tableside.games.schemas import GameOption

PACES = ("live", "async")
ASYNC_TURN_SECONDS = 3 * DAY // SECOND


def _games_own() -> dict[str, GameOption]:
    """A name that several games use takes anything here. `with_defaults` holds it to one game's shape."""
    shared = fields.Raw(metadata={"description": "Its shape depends on the game."})
    options: dict[str, GameOption] = {}
    for game in GAMES.values():
        for name, option in game.schemas.options.items():
            options[name] = GameOption(shared, shared) if name in options else option
    return options


_GAMES_OWN = _games_own()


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
    takebacks = flag("Whether moves can be taken back. False by default, and not in a race.", required=False)
    start_when_answered = flag(
        "Whether the game starts once its invitations are answered. False by default.", required=False
    )

    class Meta:
        include: ClassVar = {name: option.asked for name, option in _GAMES_OWN.items()}


class Options(Answer):
    pace = choice(PACES)
    turn_seconds = number(null=True)
    bot_delay_ms = number()
    bot_think_ms = number()
    hints = flag()
    takebacks = flag("A log or a record leaves it out unless it was given.", required=False)
    start_when_answered = flag("Likewise.", required=False)

    class Meta(Answer.Meta):
        include: ClassVar = {name: option.shown for name, option in _GAMES_OWN.items()}


def lacking(game: str) -> set[str]:
    """The options that only other games take."""
    others = _GAMES_OWN.keys() - GAMES[game].schemas.options.keys()
    return others if GAMES[game].rules.has.takebacks else others | {"takebacks"}


def with_defaults(game: str, given: Json | None) -> Json:
    options: Json = given or NewOptions().load({})
    options.setdefault("turn_seconds", None if options["pace"] == "live" else ASYNC_TURN_SECONDS)
    # Any game takes a switch that is off, so that a client can send the same ones for all.
    if foreign := sorted(name for name in lacking(game) if options.get(name, False) is not False):
        raise ValidationError({"options": {name: [f"Is not an option of {game}."] for name in foreign}})
    for name, option in GAMES[game].schemas.options.items():
        if name in options or option.unless_given is not None:
            try:
                options[name] = option.asked.deserialize(options.get(name, option.unless_given))
            except ValidationError as error:
                raise ValidationError({"options": {name: error.messages}}) from error
    return options


def fault_in(game: str, options: Json) -> str | None:
    """Why a record's options are not ones that a new table could have been given."""
    try:
        complete = game not in GAMES or with_defaults(game, NewOptions().load(options)) == options
    except ValidationError as error:
        return str(error.messages)
    return None if complete else "some are missing"
