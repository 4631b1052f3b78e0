"""Routes with which somebody who has lost their player asks for it, and an owner answers."""

from flask import Response

from tableside.core.fields import Nothing
from tableside.feeds.schemas import FeedQuery, News
from tableside.owners import namesakes, signing_in
from tableside.owners.ownership import require_owner
from tableside.owners.routes.access import check_owner, note_address
from tableside.owners.schemas import (
    MadeSignInRequest,
    Namesakes,
    NamesakesQuery,
    NewSignInRequest,
    SignInRequest,
)
from tableside.owners.sources import RequestsSource
from tableside.store.rates import Rate
from tableside.store.transaction import Transaction
from tableside.web.call import Call, answer, no_content
from tableside.web.feeds import answer_with_feed
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

ASKING = Rate("requests to be signed in", 10)
REQUEST = "/sign-in-requests/<id:request_id>"
_NO_PLACE = ("unknown_table", "room_closed")

routes = Routes("Owners")


@routes(
    "GET", "/namesakes", token="unused", query=NamesakesQuery, answers={200: Namesakes}, refuses=_NO_PLACE
)
def list_namesakes(call: Call) -> Response:
    """Find the people of one name at a table or in a room, whom you could ask to be signed in as."""
    with call.database.read() as session:
        found = namesakes.called(session, call.query["place"], call.query["name"], call.now)
    return answer({"namesakes": found})


@routes(
    "POST",
    "/sign-in-requests",
    token="unused",
    body=NewSignInRequest,
    answers={201: MadeSignInRequest},
    refuses=(*_NO_PLACE, "not_found", "too_many_sign_ins", "rate_limited"),
)
def ask_to_sign_in(call: Call) -> Response:
    """Ask the server's owners to sign this device in as one of those people.

    The request lapses after ten minutes.
    """
    with call.database.write() as session:
        player = namesakes.with_key(session, call.body["place"], call.body["key"])
        request, token = signing_in.ask(session, player, call.now)
        call.runtime.limits.spend(session, ASKING, call.address, call.now)
        shown = signing_in.asker_view(session, request, call.now)
    return answer({**shown, "token": token}, 201)


@routes("GET", REQUEST, token="unused", answers={200: SignInRequest})
def get_sign_in_request(call: Call, request_id: str) -> Response:
    """Read whether an owner has answered."""
    with call.database.read() as session:
        request = signing_in.find(session, request_id, call.now)
        return answer(signing_in.asker_view(session, request, call.now))


@routes("DELETE", REQUEST, token="unused", answers={204: None}, refuses=("already_answered",))
def drop_sign_in_request(call: Call, request_id: str) -> Response:
    """Withdraw or refuse a request. Only whoever made it, and the owners, know its id."""
    with call.database.write() as session:
        signing_in.drop(session, request_id, call.now)
    return no_content()


@routes(
    "POST", f"{REQUEST}/approve", body=Nothing, answers={204: None}, refuses=("not_owner", "already_answered")
)
@writes()
def approve_sign_in(call: Call, tx: Transaction, request_id: str) -> Outcome:
    """Sign the device that asks in, as an owner.

    That opens the player's hands to it, so no host can. The player's other devices are told.
    """
    require_owner(tx.session, tx.player)
    signing_in.approve(tx.session, request_id, tx.now)
    return DONE


@routes(
    "GET",
    "/owner/feed",
    query=FeedQuery,
    answers={200: News},
    streams=True,
    refuses=("not_owner", "too_many_polls"),
)
def follow_sign_in_requests(call: Call) -> Response:
    """Follow who asks to be signed in, as an owner. It is asked and streamed as a table's feed is."""
    check_owner(call)
    note_address(call)
    return answer_with_feed(call, [RequestsSource], call.player.id)
