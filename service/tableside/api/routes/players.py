"""Routes about players and their devices."""

from collections.abc import Callable

from flask import Response

from tableside.api import limits
from tableside.api.call import Call, answer, no_content
from tableside.api.idempotency import Outcome, once
from tableside.api.operation import Routes
from tableside.api.schemas.players import NewName, Player, RecoveryCode, SignedIn, Transfer, TypedCode
from tableside.api.schemas.tables import Nothing
from tableside.core.moments import timestamp
from tableside.players import identity, transfers
from tableside.store import Session, people
from tableside.tables import seats

routes = Routes("Players")


@routes("POST", "/players", token="unused", body=NewName, answers={201: SignedIn}, refuses=("rate_limited",))
def create_player(call: Call) -> Response:
    """Become a player.

    Names need not be unique, and a name never gives a seat: only the token does.
    """
    with call.database.write() as session:
        call.runtime.limits.spend(session, limits.SIGN_UPS, call.address, call.now)
        player, token = identity.sign_up(session, call.body["name"], call.now)
    return answer({**player._asdict(), "token": token}, 201)


@routes("GET", "/me", answers={200: Player})
def get_me(call: Call) -> Response:
    """Read who you are."""
    return answer(call.player._asdict())


@routes("PATCH", "/me", body=NewName, answers={200: Player})
def rename_me(call: Call) -> Response:
    """Change your name, at old tables too."""
    with call.database.write() as session:
        people.rename(session, call.player.id, call.body["name"])
    return answer({"id": call.player.id, "name": call.body["name"]})


@routes("DELETE", "/me", answers={204: None})
def delete_me(call: Call) -> Response:
    """Delete your player.

    You leave your open tables, and your name is gone from the store and from old tables.
    """
    with call.database.write() as session:
        seats.erase_player(session, call.player.id, call.now)
    call.database.scrub()
    return no_content()


@routes("DELETE", "/me/other-devices", answers={204: None})
def sign_out_other_devices(call: Call) -> Response:
    """Sign your other devices out.

    Their push subscriptions and webhooks go with them, and your transfer and recovery codes stop working.
    """
    with call.database.write() as session:
        transfers.sign_others_out(session, call.player.id, call.token)
    return no_content()


@routes("POST", "/me/transfers", body=Nothing, answers={201: Transfer})
def create_transfer(call: Call) -> Response:
    """Get a code that signs another device in as you.

    It is good once and for ten minutes. Asking again replaces it.
    """
    kind = transfers.TRANSFER
    return answer_with_code(
        call, kind, lambda s: transfers.issue(s, kind, call.player.id, call.token, call.now)
    )


@routes("POST", "/me/recovery-code", body=Nothing, answers={201: RecoveryCode})
def create_recovery_code(call: Call) -> Response:
    """Get a code to write down.

    It works like a transfer code, but any number of times, until you ask for another.
    """
    kind = transfers.RECOVERY
    return answer_with_code(
        call, kind, lambda s: transfers.issue(s, kind, call.player.id, call.token, call.now)
    )


@routes(
    "POST",
    "/transfers",
    token="unused",
    body=TypedCode,
    answers={201: SignedIn},
    refuses=("unknown_code", "rate_limited"),
)
def redeem_transfer(call: Call) -> Response:
    """Sign this device in with a transfer or recovery code.

    A repeat with the same `Idempotency-Key` gets a new token, and the first stops working.
    """
    guessing = call.runtime.limits.guessing(limits.TRANSFER_GUESSES, call.address, call.now)
    with guessing, call.database.write() as session:
        player, token = transfers.redeem(session, call.body["code"], call.idempotency_key, call.now)
    return answer({**player._asdict(), "token": token}, 201)


def answer_with_code(
    call: Call, kind: transfers.Kind, issue: Callable[[Session], tuple[str, int | None]]
) -> Response:
    def act(session: Session) -> Outcome:
        salt, expires_at = issue(session)
        return 201, {"salt": salt, "expires_at": expires_at}

    status, made = once(call, act, per_device=True)
    code = transfers.code_for(kind, call.token, made["salt"])
    if made["expires_at"] is None:
        return answer({"code": code}, status)
    url = f"{call.runtime.address.url}/{kind.name}/{code}"
    return answer({"code": code, "url": url, "expires_at": timestamp(made["expires_at"])}, status)
