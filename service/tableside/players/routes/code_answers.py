"""For the routes that issue a code. The code itself is never stored, so a repeat derives it again."""

from collections.abc import Callable
from functools import partial

from tableside.core import Json
from tableside.players import transfers
from tableside.web.call import Call
from tableside.web.writing import Outcome


def code(salt: str, expires_at: int | None) -> Outcome:
    return Outcome(201, {"salt": salt, "expires_at": expires_at})


def show_code(kind: transfers.Kind) -> Callable[[Call, Json], Json]:
    return partial(_show, kind)


def _show(kind: transfers.Kind, call: Call, made: Json) -> Json:
    return transfers.shown(kind, call.token, made["salt"], made["expires_at"], call.address_of_server.url)
