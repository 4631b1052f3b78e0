"""Routes about players and their devices."""

from flask import Response

from tableside import wiring
from tableside.api import limits
from tableside.api.call import Call, answer, no_content
from tableside.api.operation import Routes
from tableside.api.routes.code_answers import code, show_code
from tableside.api.schemas.players import NewName, Player, RecoveryCode, SignedIn, Transfer, TypedCode
from tableside.api.schemas.tables import Nothing
from tableside.api.writing import DONE, Outcome, writes
from tableside.players import identity, transfers
from tableside.store import people
from tableside.tables.transactions import Transaction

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
    with call.runtime.tables.write(call.now) as tx:
        wiring.erase_player(tx, call.player.id)
    call.database.scrub()
    return no_content()


@routes("DELETE", "/me/other-devices", answers={204: None})
@writes()
def sign_out_other_devices(call: Call, tx: Transaction) -> Outcome:
    """Sign your other devices out.

    Their push subscriptions and webhooks go with them, and your transfer and recovery codes stop working.
    """
    transfers.sign_others_out(tx.session, tx.player, call.token)
    return DONE


@routes("POST", "/me/transfers", body=Nothing, answers={201: Transfer})
@writes(shows=show_code(transfers.TRANSFER), per_device=True)
def create_transfer(call: Call, tx: Transaction) -> Outcome:
    """Get a code that signs another device in as you.

    It is good once and for ten minutes. Asking again replaces it.
    """
    return code(*transfers.issue(tx.session, transfers.TRANSFER, tx.player, call.token, tx.now))


@routes("POST", "/me/recovery-code", body=Nothing, answers={201: RecoveryCode})
@writes(shows=show_code(transfers.RECOVERY), per_device=True)
def create_recovery_code(call: Call, tx: Transaction) -> Outcome:
    """Get a code to write down.

    It works like a transfer code, but any number of times, until you ask for another.
    """
    return code(*transfers.issue(tx.session, transfers.RECOVERY, tx.player, call.token, tx.now))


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
