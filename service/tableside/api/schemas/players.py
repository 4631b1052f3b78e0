"""Players on the wire."""

import re
from typing import Any

from marshmallow import ValidationError, validate

from tableside.api.schemas.fields import Answer, Request, Text, moment, text

LONGEST_NAME = 40
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


class Name(Text):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        name = super()._deserialize(value, *args, **kwargs).strip()
        if not 1 <= len(name) <= LONGEST_NAME:
            raise ValidationError(f"Must be 1 to {LONGEST_NAME} characters.")
        if _CONTROL.search(name):
            raise ValidationError("Must not hold control characters.")
        return name


class NewName(Request):
    name = Name(
        required=True,
        metadata={
            "description": f"1 to {LONGEST_NAME} characters after trimming, with no control characters.",
            "minLength": 1,
            "examples": ["Ala"],
        },
    )


class TypedCode(Request):
    code = text("Letter case, spaces and dashes do not matter.", validate=validate.Length(max=256))


class Player(Answer):
    id = text()
    name = text()


class SignedIn(Player):
    token = text("Send it as `Authorization: Bearer TOKEN`. It is shown this once.")


class RecoveryCode(Answer):
    code = text()


class Transfer(RecoveryCode):
    url = text("Opens the app with the code filled in.")
    expires_at = moment()
