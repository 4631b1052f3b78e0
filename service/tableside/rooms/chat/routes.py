"""Routes for a room's webhooks. A chat's address is a secret, so only hosts see them."""

from flask import Response

from tableside.notifications import registering, subscriptions
from tableside.notifications.outbox import GROUP_TYPES
from tableside.notifications.rows import endpoints
from tableside.notifications.schemas import WebhookAddress, Webhooks, WebhookWithSecret, types_field
from tableside.rooms.room import editing, load
from tableside.rooms.routes.rooms import ROOM
from tableside.store.transaction import Transaction
from tableside.tables import powers
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

routes = Routes("Rooms")
WEBHOOKS = f"{ROOM}/webhooks"


class NewRoomWebhook(WebhookAddress):
    types = types_field(GROUP_TYPES.values(), "By default all. Only turns at tables by turns are posted.")


@routes(
    "POST",
    WEBHOOKS,
    body=NewRoomWebhook,
    answers={201: WebhookWithSecret},
    refuses=("not_host", "too_many_webhooks", "rate_limited", "not_for_guests"),
    supplies={"webhook_id": "id"},
)
@writes(checks=registering.check_address, for_guests=False)
def create_room_webhook(call: Call, tx: Transaction, room_id: str) -> Outcome:
    """Have a room's rounds, turns and results posted to its group's chat, or to a program, as host.

    It lasts for as long as you are in the room, and this device is signed in.
    """
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        return registering.add_webhook(call, tx, room_id)


@routes("GET", WEBHOOKS, answers={200: Webhooks}, refuses=("not_host",))
def list_room_webhooks(call: Call, room_id: str) -> Response:
    """List a room's webhooks, as host."""
    with call.database.read() as session:
        powers.require("manage", load(session, room_id).powers_of(call.player.id, call.now))
        return answer({"webhooks": list(map(registering.webhook_view, endpoints.of_group(session, room_id)))})


@routes("DELETE", f"{WEBHOOKS}/<id:webhook_id>", answers={204: None}, refuses=("not_host",))
@writes()
def delete_room_webhook(call: Call, tx: Transaction, room_id: str, webhook_id: str) -> Outcome:
    """Delete a room's webhook, as host, whoever made it."""
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        subscriptions.remove_from_group(tx.session, room_id, webhook_id)
    return DONE
