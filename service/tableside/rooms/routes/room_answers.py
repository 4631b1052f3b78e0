"""For the routes that read a room, or change it and answer with it."""

from collections.abc import Iterator
from contextlib import contextmanager

from tableside.core import Json
from tableside.rooms.room import Room, load
from tableside.rooms.views import room_view
from tableside.store import Session
from tableside.web.call import Call
from tableside.web.writing import Outcome


def room(room_id: str, status: int = 200) -> Outcome:
    return Outcome(status, {"room_id": room_id})


@contextmanager
def readable(call: Call, room_id: str) -> Iterator[tuple[Session, Room]]:
    with call.database.read() as session:
        found = load(session, room_id)
        found.require_reader(call.viewer)
        yield session, found


def show_room(call: Call, made: Json) -> Json:
    with call.database.read() as session:
        found = load(session, made["room_id"])
        # Whoever has just left gets a last look. Repeating an old POST must not open a closed room.
        if call.request.method == "POST":
            found.require_reader(call.viewer)
        return room_view(session, found, call.viewer, call.address_of_server, call.now)
