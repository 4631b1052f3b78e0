"""Routes about the players who share a phone."""

from flask import Response

from tableside.core import Json, Refusal
from tableside.identity.rows import people
from tableside.identity.tokens import profile
from tableside.players import guests, profiles
from tableside.players.schemas import Guest, Guests, NewGuest
from tableside.store.transaction import Transaction
from tableside.web import limits
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import Outcome, writes

routes = Routes("Guests")


def show_guest(call: Call, made: Json) -> Json:
    for guest in _my_guests(call):
        if guest["id"] == made["id"]:
            return guest
    raise Refusal("not_found", "That guest has been deleted.")


@routes(
    "POST",
    "/me/guests",
    body=NewGuest,
    answers={200: Guest, 201: Guest},
    refuses=("too_many_guests", "not_for_guests", "not_found", "rate_limited"),
)
@writes(shows=show_guest, for_guests=False)
def create_guest(call: Call, tx: Transaction) -> Outcome:
    """Add a player who shares your phone.

    A guest plays with a token of their own, on whichever of your devices is signed in, and their pushes
    come to you. `DELETE /me` with their token deletes them.
    """
    if "token" in call.body:
        guest, is_new = guests.adopt(tx.session, tx.player, call.body["token"])
        profiles.announce(tx, guest.id)
        return Outcome(201 if is_new else 200, {"id": guest.id})
    guest = guests.add(tx.session, tx.player, call.body["name"], call.body.get("avatar"), tx.now)
    call.runtime.limits.spend(tx.session, limits.SIGN_UPS, call.address, tx.now)
    return Outcome(201, {"id": guest.id})


@routes("GET", "/me/guests", answers={200: Guests})
def list_guests(call: Call) -> Response:
    """List your guests, with their tokens for this device."""
    return answer({"guests": _my_guests(call)})


def _my_guests(call: Call) -> list[Json]:
    with call.database.read() as session:
        found = people.guests(session, call.player.id)
    return [{**profile(guest), "token": guests.token_for(guest.id, call.token)} for guest in found]
