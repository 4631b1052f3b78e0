"""Routes about the server's addresses."""

from functools import cache
from importlib.metadata import version

from flask import Response

from tableside.core import Json
from tableside.moving import parcels, proofs
from tableside.moving.schemas import NewParcel, Parcel, ParcelCode, Proof, ProofQuery, Server
from tableside.network.lasting import every_url
from tableside.players.schemas import TypedCode
from tableside.store.transaction import Transaction
from tableside.web import limits
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import Outcome, writes

routes = Routes("Service")
_version = cache(version)


@routes("GET", "/server", token="unused", answers={200: Server})
def get_server(call: Call) -> Response:
    """Read which server this is, and where it can be reached.

    Addresses on the server's own network are left out for a caller from the internet.
    """
    settings = call.runtime.settings
    with call.database.read() as session:
        server_id = proofs.server_id(session)
    return answer(
        {
            "id": server_id,
            "version": _version("tableside"),
            "access": settings.access,
            "addresses": call.within_reach(every_url(settings, call.runtime.addresses)),
        }
    )


@routes("GET", "/server/proof", token="unused", query=ProofQuery, answers={200: Proof})
def get_proof(call: Call) -> Response:
    """Make sure that another address leads to this server.

    Anybody can repeat the server's `id`. So ask the same here and at that address, and send a token there
    only if the answers are equal.
    """
    with call.database.read() as session:
        proof = proofs.proof(session, call.query["address"], call.query["challenge"], call.address)
    return answer({"proof": proof})


def show_code(call: Call, made: Json) -> Json:
    return {"code": parcels.code_for(call.token, made["salt"])}


@routes("POST", "/me/parcel", body=NewParcel, answers={201: ParcelCode}, refuses=("not_for_guests",))
@writes(shows=show_code, per_device=True, for_guests=False)
def leave_parcel(call: Call, tx: Transaction) -> Outcome:
    """Leave something for this browser to collect at another of the server's addresses.

    A browser keeps each address's storage apart. The code is good once and for a minute, and a new parcel
    replaces the last.
    """
    return Outcome(201, {"salt": parcels.leave(tx, call.token, call.body["content"])})


@routes(
    "POST",
    "/parcels",
    token="unused",
    body=TypedCode,
    answers={200: Parcel},
    refuses=("unknown_code", "rate_limited"),
)
def collect_parcel(call: Call) -> Response:
    """Collect a parcel."""
    guessing = call.runtime.limits.guessing(limits.TRANSFER_GUESSES, call.address, call.now)
    with guessing, call.database.write() as session:
        content = parcels.collect(session, call.body["code"], call.now)
    return answer({"content": content})
