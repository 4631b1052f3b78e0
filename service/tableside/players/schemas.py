"""Players on the wire."""

from typing import Any

from marshmallow import ValidationError, validate, validates_schema

from tableside.core import Json
from tableside.core.fields import (
    Answer,
    AnyField,
    Request,
    Text,
    Time,
    choice,
    flag,
    known,
    many,
    moment,
    nested,
    number,
    text,
)
from tableside.games.registry import GAMES
from tableside.players import names
from tableside.players.names import AVATARS, LONGEST_NAME

# 128 bits take 22 characters of base64, and 32 of hex.
_SECRET = r"^(?![0-9A-Fa-f-]{0,31}$)[!-~]{22,256}$"


class Name(Text):
    def __init__(self, longest: int, **options: Any) -> None:
        super().__init__(**options)
        self._longest = longest

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        name = super()._deserialize(value, *args, **kwargs).strip()
        if fault := names.fault_in(name, self._longest):
            raise ValidationError(fault)
        return name


def name_field(*, required: bool, longest: int = LONGEST_NAME, **given: Any) -> AnyField:
    doc = f"1 to {longest} characters after trimming, with something visible and no control characters."
    return Name(
        longest,
        required=required,
        metadata={"description": doc, "minLength": 1, "examples": ["Ala"]},
        **given,
    )


def _avatar() -> AnyField:
    return choice(AVATARS, "A picture.", null=True, required=False)


class NewName(Request):
    name = name_field(required=True)
    avatar = _avatar()
    secret = text(
        "128 random bits or more, as hex or base64. The same secret gives the same player and token again.",
        null=True,
        required=False,
        validate=validate.Regexp(_SECRET, error="Must hold 128 bits: 32 hex digits, or 22 to 256 of base64."),
    )
    invitation = text(
        "For a server that is by invitation: the code of a lobby, of an open room, of a seat's handover or "
        "from an owner, or another player's token. An open server ignores it.",
        null=True,
        required=False,
        validate=validate.Length(max=256),
    )


class NewProgram(Request):
    games = many(choice(GAMES), "Those that it plays.", validate=validate.Length(1, 20))
    listed = flag("Whether anybody may find and invite it.", load_default=False)


class Program(Answer):
    games = many(known(GAMES))
    listed = flag()


class PlayerChange(Request):
    """What is left out stays as it is."""

    name = name_field(required=False)
    avatar = _avatar()
    away_until = Time(
        allow_none=True,
        metadata={
            "description": "A holiday from now, which stops your phone's by-turns clocks. Null ends it."
        },
    )
    program = nested(
        NewProgram,
        "Declares you an outside program. Null makes you a person again.",
        null=True,
        required=False,
    )


class NewGuest(Request):
    name = name_field(required=False)
    avatar = _avatar()
    token = text(
        "Instead of a name: the token of a player who becomes your guest, and loses their devices.",
        required=False,
    )

    @validates_schema
    def is_new_or_adopted(self, guest: Json, **_: Any) -> None:
        if ("name" in guest) == ("token" in guest):
            raise ValidationError("Send either a name or a token.", "name")


class TypedCode(Request):
    code = text(
        "Letter case, spaces, punctuation and invisible characters do not matter.",
        validate=validate.Length(max=256),
    )


class Profile(Answer):
    id = text()
    name = text()
    avatar = known(AVATARS, null=True)


class Player(Profile):
    has_recovery_code = flag()
    away_until = moment("The end of your holiday.", null=True)
    holiday_days_left = number("The longest holiday that could begin now, of 30 days in any year.")
    program = nested(Program, null=True)
    owner = flag("Whether you are an owner of the server.")
    signed_in_by_owner_at = moment("When an owner last signed a device in as you.", null=True)


class SignedIn(Profile):
    token = text("Send it as `Authorization: Bearer TOKEN`. It is shown this once.")


class Guest(Profile):
    token = text("It holds this device's own token, and is good for as long as that is.")


class Guests(Answer):
    guests = many(nested(Guest))


class RecoveryCode(Answer):
    code = text()


class Transfer(RecoveryCode):
    url = text("Opens the app with the code filled in.")
    expires_at = moment()


class Somebody(Request):
    player = text("A player's id.", validate=validate.Length(1, 64))


class ListedProgram(Profile):
    games = many(known(GAMES))
    online = flag("Whether it has made a request, or had a feed open, in the last three minutes.")


class Programs(Answer):
    programs = many(nested(ListedProgram))
