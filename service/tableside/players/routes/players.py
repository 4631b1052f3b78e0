"""Routes about players and their devices."""

import json

from flask import Response

from tableside.core import Json
from tableside.core.fields import Nothing
from tableside.identity import tokens
from tableside.identity.rows import people
from tableside.identity.tokens import profile
from tableside.players import admitting, profiles, transfers
from tableside.players.routes.code_answers import code, show_code
from tableside.players.schemas import (
    NewName,
    Player,
    PlayerChange,
    RecoveryCode,
    SignedIn,
    Transfer,
    TypedCode,
)
from tableside.store import Conflict
from tableside.store.transaction import Transaction
from tableside.web import limits
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

_CODE_REFUSALS = ("not_for_guests", "too_many_devices")

routes = Routes("Players")


@routes(
    "POST",
    "/players",
    token="unused",
    body=NewName,
    answers={201: SignedIn},
    refuses=("invitation_required", "unknown_code", "rate_limited"),
)
def create_player(call: Call) -> Response:
    """Become a player.

    Names need not be unique, and a name never gives a seat: only the token does. Send a `secret` to make
    it safe to repeat. A wrong `invitation` counts as a wrong code.
    """
    token = tokens.new_token(call.body.get("secret"))
    if call.runtime.settings.invited:
        guessing = call.runtime.limits.guessing(limits.CODE_GUESSES, call.address, call.now)
        with guessing, call.database.read() as session:
            admitting.require_invited(session, call.body.get("invitation"), token, call.now)
    try:
        with call.database.write() as session:
            player = tokens.sign_up(session, call.body["name"], call.body.get("avatar"), token, call.now)
            call.runtime.limits.spend(session, limits.SIGN_UPS, call.address, call.now)
    except Conflict:
        with call.database.read() as session:
            player = tokens.recognise(session, token)
    return answer({**profile(player), "token": token}, 201)


def show_me(call: Call, _: Json) -> Json:
    with call.database.read() as session:
        call.recognise(session)
        me = call.player
        shown = {
            **profile(me),
            "has_recovery_code": transfers.has_recovery_code(session, me.id),
            "program": me.declared,
        }
        for fields_of in call.features[profiles.OWN_FIELDS]:
            shown |= fields_of(session, me, call.now)
    return shown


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
    changes = {field: call.body[field] for field in call.body.keys() & {"name", "avatar", "program"}}
    if changes.get("program"):
        changes["program"] = json.dumps(changes["program"])
    people.update(tx.session, call.player._replace(**changes))
    for apply in call.features[profiles.OWN_CHANGES]:
        apply(tx, call.body)
    profiles.announce(tx, tx.player)
    return Outcome(200, {})


@routes("DELETE", "/me", answers={204: None})
@writes(lock=people.lock_out, then=lambda call: call.database.scrub())
def delete_me(call: Call, tx: Transaction) -> Outcome:
    """Delete your player, and your guests.

    You leave your open tables, and your name is gone from the store and from old tables.
    """
    profiles.erase(tx, tx.player)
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
    """Sign this device in with a transfer code, a recovery code or an owner's link.

    A repeat with the same `Idempotency-Key` gets a new token, and the first stops working.
    """
    guessing = call.runtime.limits.guessing(limits.TRANSFER_GUESSES, call.address, call.now)
    with guessing, call.database.write() as session:
        player, token = transfers.redeem(session, call.body["code"], call.idempotency_key, call.now)
    return answer({**profile(player), "token": token}, 201)
