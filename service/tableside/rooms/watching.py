"""A room's watch key. It shows the room to anybody, and lets nobody in."""

import hmac

from tableside.core import Json, Refusal
from tableside.core.codes import derived_code, hashed, new_id, normalise
from tableside.rooms.room import editing
from tableside.rooms.rows import rooms
from tableside.store import Session
from tableside.store.transaction import Transaction

KEY_LENGTH = 24


def renew_key(tx: Transaction, room_id: str, token: str) -> str:
    """Returns the salt that `key_for` takes. The key itself is never stored."""
    salt = new_id()
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        room.row.watch_key_hash = hash_of(key_for(token, salt))
    return salt


def key_for(token: str, salt: str) -> str:
    return derived_code(token, salt, KEY_LENGTH)


def hash_of(key: str) -> str:
    return hashed(normalise(key))


def room_of(session: Session, key: str) -> str:
    if (room_id := rooms.id_with_watch_key(session, hash_of(key))) is None:
        raise unknown_key()
    return room_id


def unknown_key() -> Refusal:
    return Refusal("unknown_code", "That watch key is wrong, or the room has a new one.")


def disguised(item: Json, key: str) -> Json:
    """A spectator's item with no code or link, and with stand-ins for the ids that are invitations."""

    def without_a_way_in(shown: Json) -> Json:
        return {**with_another_id(shown), "code": None, "join_url": ""}

    def with_another_id(shown: Json) -> Json:
        return {**shown, "id": _stand_in(shown["id"], key)}

    if item["type"] == "table":
        events = [
            {**event, "table_id": _stand_in(event["table_id"], key)} if "table_id" in event else event
            for event in item["events"]
        ]
        return {**item, "table": {**without_a_way_in(item["table"]), "rematch_id": None}, "events": events}
    room = without_a_way_in(item["room"])
    for series in filter(None, (room["series"], room["league"])):
        if latest := series["round"]:
            latest["tables"] = list(map(with_another_id, latest["tables"]))
    return {**item, "room": room}


def _stand_in(id_: str, key: str) -> str:
    return hmac.new(normalise(key).encode(), id_.encode(), "sha256").hexdigest()[:24]
