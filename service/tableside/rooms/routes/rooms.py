"""Routes about a room and its members."""

from flask import Response

from tableside.feeds.schemas import News
from tableside.rooms import from_table, membership, views
from tableside.rooms.room import id_for_code, load
from tableside.rooms.routes.room_answers import readable, room, show_room
from tableside.rooms.rows import rooms
from tableside.rooms.schemas.rooms import (
    MemberChange,
    NewMember,
    NewRoom,
    Room,
    RoomChange,
    RoomFeedQuery,
    RoomId,
    Rooms,
)
from tableside.rooms.sources.rooms import RoomSource
from tableside.rooms.sources.tables import RoundSource
from tableside.store.transaction import Transaction
from tableside.tables.sources.presence import screens_at
from tableside.web import limits
from tableside.web.call import Call, answer
from tableside.web.feeds import answer_with_feed
from tableside.web.operation import Routes
from tableside.web.writing import Outcome, writes

routes = Routes("Rooms")
ROOM = "/rooms/<id:room_id>"
MEMBER = f"{ROOM}/members/<id:member_id>"


@routes(
    "POST",
    "/rooms",
    body=NewRoom,
    answers={201: Room, 200: Room},
    refuses=("too_many_rooms", "rate_limited", "unknown_table", "not_seated", "not_member", "not_finished"),
    supplies={"room_id": "id"},
)
@writes(shows=show_room)
def create_room(call: Call, tx: Transaction) -> Outcome:
    """Make a room.

    You are a host, and a member unless `join` is false, when the first member is a host too. A table becomes
    one room only, with itself as the first game: whoever asks later gets that room with 200. A `screen` that
    is no longer watching, or is named too late, is left out.
    """
    if table_id := call.body["table_id"]:
        # Only a screen that is offering itself can be taken along, so that this reaches no stranger.
        watching = screens_at(call.runtime.feeds, tx.session, table_id, tx.now)
        screen = call.body["screen"] if call.body["screen"] in watching else None
        room_id, made_now = from_table.make_room(tx, table_id, call.body["name"], screen)
        return room(room_id, 201 if made_now else 200)
    return room(membership.create(tx, call.body["name"], join=call.body["join"]), 201)


@routes("GET", ROOM, token="optional", answers={200: Room}, refuses=("room_closed",))
def get_room(call: Call, room_id: str) -> Response:
    """Read a room."""
    with readable(call, room_id) as (session, found):
        return answer(views.room_view(session, found, call.viewer, call.address_of_server, call.now))


@routes(
    "GET",
    f"{ROOM}/feed",
    token="optional",
    query=RoomFeedQuery,
    answers={200: News},
    streams=True,
    refuses=("room_closed", "too_many_polls"),
)
def follow_room(call: Call, room_id: str) -> Response:
    """Follow a room.

    It begins with the room as it stands, and is asked and streamed as a table's feed is. Changes that
    come within a tenth of a second may be sent as one.
    """
    return answer_with_feed(
        call, [RoomSource, RoundSource] if call.query["tables"] else [RoomSource], room_id
    )


@routes("GET", "/me/rooms", answers={200: Rooms})
def list_my_rooms(call: Call) -> Response:
    """List your rooms, and your guests'."""
    with call.database.read() as session:
        mine = [load(session, each) for each in rooms.on_phone(session, call.player.id, views.ROOMS_LISTED)]
        shown = [
            views.room_view(session, each, call.viewer, call.address_of_server, call.now) for each in mine
        ]
    return answer({"rooms": shown})


@routes(
    "GET",
    "/room-codes/<code:code>",
    token="unused",
    answers={200: RoomId},
    refuses=("unknown_code", "rate_limited"),
)
def find_room(call: Call, code: str) -> Response:
    """Find a room by its code.

    No code names both a room and a table. Wrong guesses count together with those for tables.
    """
    guessing = call.runtime.limits.guessing(limits.CODE_GUESSES, call.address, call.now)
    with guessing, call.database.read() as session:
        return answer({"room_id": id_for_code(session, code)})


@routes("PATCH", ROOM, body=RoomChange, answers={200: Room}, refuses=("not_host",))
@writes(shows=show_room)
def change_room(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Rename, close or open a room, change its code, or call a vote, as host."""
    membership.change(tx, room_id, call.body)
    return room(room_id)


@routes(
    "POST",
    f"{ROOM}/members",
    body=NewMember,
    answers={201: Room, 200: Room},
    refuses=("room_closed", "removed", "room_full", "too_many_rooms", "not_host", "stranger"),
)
@writes(shows=show_room)
def add_member(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Join a room, or as host add a bot or a player.

    A newcomer is dealt in from the next round, or at once to a lobby that was dealt with `only_here`. For
    somebody who is in already the answer is 200, and they get their seats back from a spare.
    """
    bot, player = call.body["bot"], call.body["player"]
    if bot:
        membership.add_bot(tx, room_id, bot)
        return room(room_id, 201)
    if call.body["screen"]:
        is_new = membership.add_screen(tx, room_id)
    else:
        is_new = membership.admit(tx, room_id, player) if player else membership.join(tx, room_id)
    return room(room_id, 201 if is_new else 200)


@routes(
    "PATCH",
    MEMBER,
    body=MemberChange,
    answers={200: Room},
    refuses=("not_host", "not_member", "unknown_member", "last_host", "not_voting"),
)
@writes(shows=show_room)
def change_member(call: Call, tx: Transaction, room_id: str, member_id: str) -> Outcome:
    """Sit out or vote, or as host change a member."""
    membership.change_member(tx, room_id, member_id, call.body)
    return room(room_id)


@routes("DELETE", MEMBER, answers={200: Room}, refuses=("not_host", "unknown_member"))
@writes(shows=show_room)
def remove_member(call: Call, tx: Transaction, room_id: str, member_id: str) -> Outcome:
    """Leave a room, or as host remove a member.

    They leave its open tables too, and keep their points. Whoever is removed takes their guests along, and
    needs a host to come back.
    """
    membership.remove(tx, room_id, member_id)
    return room(room_id)
