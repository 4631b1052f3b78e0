"""Routes about players and their devices."""

import json

from flask import Response

from tableside import wiring
from tableside.api import limits
from tableside.api.call import Call, answer
from tableside.api.operation import Routes
from tableside.api.routes.code_answers import code, show_code
from tableside.api.schemas.players import (
    NewName,
    Player,
    PlayerChange,
    RecoveryCode,
    SignedIn,
    Transfer,
    TypedCode,
)
from tableside.api.schemas.tables import Nothing
from tableside.api.writing import DONE, Outcome, writes
from tableside.core import Json
from tableside.core.clock import DAY
from tableside.core.moments import optional_timestamp
from tableside.players import identity, transfers
from tableside.players.identity import profile
from tableside.social import holidays
from tableside.store import Conflict, people
from tableside.tables.transactions import Transaction

_CODE_REFUSALS = ("not_for_guests", "too_many_devices")

routes = Routes("Players")


@routes("POST", "/players", token="unused", body=NewName, answers={201: SignedIn}, refuses=("rate_limited",))
def create_player(call: Call) -> Response:
    """Become a player.

    Names need not be unique, and a name never gives a seat: only the token does. Send a `secret` to make
    it safe to repeat.
    """
    token = identity.new_token(call.body.get("secret"))
    try:
        with call.database.write() as session:
            player = identity.sign_up(session, call.body["name"], call.body.get("avatar"), token, call.now)
            call.runtime.limits.spend(session, limits.SIGN_UPS, call.address, call.now)
    except Conflict:
        with call.database.read() as session:
            player = identity.recognise(session, token)
    return answer({**profile(player), "token": token}, 201)


def show_me(call: Call, _: Json) -> Json:
    with call.database.read() as session:
        call.recognise(session)
        me = call.player
        return {
            **profile(me),
            "has_recovery_code": transfers.has_recovery_code(session, me.id),
            "away_until": optional_timestamp(me.away_until) if me.is_on_holiday(call.now) else None,
            "holiday_days_left": holidays.left(session, me.id, call.now) // DAY,
            "program": me.declared,
        }


@routes("GET", "/me", answers={200: Player})
def get_me(call: Call) -> Response:
    """Read who you are."""
    return answer(show_me(call, {}))


@routes("PATCH", "/me", body=PlayerChange, answers={200: Player}, refuses=("too_many_changes",))
@writes(shows=show_me)
def rename_me(call: Call, tx: Transaction) -> Outcome:
    """Change your name or picture, take a holiday, or declare yourself a program.

    A new name or picture shows at old tables too.
    """
    changes = dict(call.body)
    if changes.get("program"):
        changes["program"] = json.dumps(changes["program"])
    people.update(tx.session, call.player._replace(**{**changes, "away_until": call.player.away_until}))
    if "away_until" in changes:
        holidays.set_until(tx, changes["away_until"])
    wiring.announce_profile(tx, tx.player)
    return Outcome(200, {})


@routes("DELETE", "/me", answers={204: None})
@writes(lock=people.lock_out, then=lambda call: call.database.scrub())
def delete_me(call: Call, tx: Transaction) -> Outcome:
    """Delete your player, and your guests.

    You leave your open tables, and your name is gone from the store and from old tables.
    """
    wiring.erase_player(tx, tx.player)
    return DONE


@routes("DELETE", "/me/other-devices", answers={204: None}, refuses=("not_for_guests",))
@writes(for_guests=False)
def sign_out_other_devices(call: Call, tx: Transaction) -> Outcome:
    """Sign your other devices out.

    Their push subscriptions and webhooks go with them, and your transfer and recovery codes stop working.
    """
    transfers.sign_others_out(tx.session, tx.player, call.token)
    return DONE


@routes("POST", "/me/transfers", body=Nothing, answers={201: Transfer}, refuses=_CODE_REFUSALS)
@writes(shows=show_code(transfers.TRANSFER), per_device=True, for_guests=False)
def create_transfer(call: Call, tx: Transaction) -> Outcome:
    """Get a code that signs another device in as you.

    It is good once and for ten minutes. Asking again replaces it.
    """
    return code(*transfers.issue_for_device(tx.session, transfers.TRANSFER, tx.player, call.token, tx.now))


@routes("POST", "/me/recovery-code", body=Nothing, answers={201: RecoveryCode}, refuses=_CODE_REFUSALS)
@writes(shows=show_code(transfers.RECOVERY), per_device=True, for_guests=False)
def create_recovery_code(call: Call, tx: Transaction) -> Outcome:
    """Get a code to write down.

    It works like a transfer code, but any number of times, until you ask for another. Once you have a
    hundred devices, each use signs out the device of the use before.
    """
    return code(*transfers.issue_for_device(tx.session, transfers.RECOVERY, tx.player, call.token, tx.now))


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
    return answer({**profile(player), "token": token}, 201)
