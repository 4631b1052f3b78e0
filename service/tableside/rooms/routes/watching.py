"""Routes that show a room to those who may only watch."""

from flask import Response

from tableside.core import Json
from tableside.core.fields import Nothing
from tableside.feeds.schemas import FeedQuery, News
from tableside.rooms import watching
from tableside.rooms.routes.rooms import ROOM
from tableside.rooms.schemas.rooms import WatchKey
from tableside.rooms.sources.watching import WatchedRoomSource, WatchedRoundSource
from tableside.store.transaction import Transaction
from tableside.web.call import Call
from tableside.web.feeds import answer_with_feed
from tableside.web.operation import Routes
from tableside.web.writing import Outcome, writes

routes = Routes("Rooms")


def show_key(call: Call, made: Json) -> Json:
    key = watching.key_for(call.token, made["salt"])
    return {"key": key, "url": f"{call.address_of_server.url}/watch/{key}"}


@routes(
    "POST",
    f"{ROOM}/watch-key",
    body=Nothing,
    answers={201: WatchKey},
    refuses=("not_host",),
    supplies={"key": "key"},
)
@writes(shows=show_key, per_device=True)
def create_watch_key(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Get a key with which anybody can watch a room, and nobody can join it, as host.

    A new one voids the last, and ends the feeds that were opened with it.
    """
    return Outcome(201, {"salt": watching.renew_key(tx, room_id, call.token)})


@routes(
    "GET",
    "/watch/<id:key>/feed",
    token="unused",
    query=FeedQuery,
    answers={200: News},
    streams=True,
    refuses=("unknown_code", "too_many_polls"),
)
def watch_room(call: Call, key: str) -> Response:
    """Follow a room and the tables of its round, as a spectator, also while the room is closed.

    Codes are null and links are empty. The ids of the room and of its tables are stand-ins, which stay the
    same for one key and work nowhere else.
    """
    with call.database.read() as session:
        room_id = watching.room_of(session, key)
    call.query = {**call.query, "key": key}
    return answer_with_feed(call, [WatchedRoomSource, WatchedRoundSource], room_id)
