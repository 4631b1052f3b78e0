"""Routes for talking at a table."""

from contextlib import suppress

from flask import Response

from tableside.core import Json, Refusal
from tableside.core.fields import Nothing
from tableside.identity.rows import people
from tableside.store import Unavailable
from tableside.store.rates import Rate
from tableside.store.transaction import Actor, Transaction, transaction
from tableside.tables import repository
from tableside.talk import messages, nudges
from tableside.talk.rows.messages import last_number
from tableside.talk.schemas import Message, Messages, MessagesQuery, Muting, NewMessage
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

MESSAGES = Rate("messages", 60, source="you")


_MESSAGES = "/tables/<id:table_id>/messages"

routes = Routes("Talk")


def show_message(call: Call, made: Json) -> Json:
    with call.database.read() as session:
        stored = repository.load(session, made["table_id"])
        for message in messages.page(session, stored, call.viewer, made["number"] - 1, most=1):
            if message["id"] == str(made["number"]):
                return message
    raise Refusal("not_seated", "You no longer have a seat at this table.")


@routes(
    "POST",
    _MESSAGES,
    body=NewMessage,
    answers={201: Message},
    refuses=("not_seated", "not_member", "too_many_messages", "rate_limited"),
)
@writes(shows=show_message)
def send_message(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Say something, or react, at a table where you sit.

    It does not change the table's `version`, and is in no record. Spectators get reactions, but never a text.
    """
    call.runtime.limits.spend(tx.session, MESSAGES, call.player.phone, tx.now)
    number = messages.post(tx, table_id, call.body.get("text"), call.body.get("reaction"))
    return Outcome(201, {"table_id": table_id, "number": number})


@routes("GET", _MESSAGES, token="optional", query=MessagesQuery, answers={200: Messages})
def list_messages(call: Call, table_id: str) -> Response:
    """Read what has been said.

    Reading the last page marks it all as read. Without a seat there you get the reactions only.
    """
    with call.database.read() as session:
        stored = repository.load(session, table_id)
        last = last_number(session, table_id)
        page = messages.page(session, stored, call.viewer, int(call.query.get("cursor", 0)))
        readings = messages.readings(session, stored, call.viewer)
    more = len(page) == messages.MESSAGES_A_PAGE
    if not more and any(reading.unread for reading in readings):
        with suppress(Unavailable), transaction(call.database, call.now, Actor(call.viewer)) as tx:
            people.lock(tx.session, tx.player)
            call.recognise(tx.session)
            messages.mark_read(tx, table_id, up_to=last)
    muted = any(reading.muted for reading in readings)
    return answer({"messages": page, "next": page[-1]["id"] if more else None, "muted": muted})


@routes("PATCH", _MESSAGES, body=Muting, answers={204: None}, refuses=("not_seated",))
@writes()
def mute_table(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Mute a table's messages, or hear them again."""
    messages.mute(tx, table_id, call.body["muted"])
    return DONE


@routes(
    "POST",
    "/tables/<id:table_id>/nudge",
    body=Nothing,
    answers={204: None},
    refuses=("not_seated", "not_member", "not_playing", "nobody_to_nudge", "rate_limited"),
)
@writes()
def nudge(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Remind whoever is to move, with a push and on their feeds.

    One turn takes one nudge in twelve hours, whoever sends it.
    """
    nudges.nudge(tx, table_id)
    return DONE
