"""Routes for being told of news, by webhook or Web Push."""

from flask import Response

from tableside.notifications import subscriptions
from tableside.notifications.registering import add_webhook, check_address, webhook_view, with_language
from tableside.notifications.rows import endpoints
from tableside.notifications.schemas import (
    NewPushSubscription,
    NewWebhook,
    PushKey,
    PushSubscription,
    Webhooks,
    WebhookWithSecret,
)
from tableside.store.transaction import Transaction
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

routes = Routes("Notices")


@routes(
    "POST",
    "/me/webhooks",
    body=NewWebhook,
    answers={201: WebhookWithSecret},
    refuses=("too_many_webhooks", "rate_limited", "not_for_guests"),
    supplies={"webhook_id": "id"},
)
@writes(checks=check_address, for_guests=False)
def create_webhook(call: Call, tx: Transaction) -> Outcome:
    """Have your turns, your games' endings and other news sent to a URL.

    An address that is not public is refused, unless the server allows it. A chat gets a test message at once,
    and then what a push would say.
    """
    return add_webhook(call, tx)


@routes("GET", "/me/webhooks", answers={200: Webhooks})
def list_webhooks(call: Call) -> Response:
    """List your webhooks, and see which are failing or switched off."""
    with call.database.read() as session:
        webhooks = endpoints.owned(session, call.player.id, "webhook")
    return answer({"webhooks": [webhook_view(webhook) for webhook in webhooks]})


@routes("DELETE", "/me/webhooks/<id:webhook_id>", answers={204: None})
@writes()
def delete_webhook(call: Call, tx: Transaction, webhook_id: str) -> Outcome:
    """Delete a webhook, and whatever was still to be sent to it."""
    subscriptions.remove(tx.session, tx.player, "webhook", webhook_id)
    return DONE


@routes("GET", "/push-key", token="unused", answers={200: PushKey})
def get_push_key(call: Call) -> Response:
    """Read the server's public VAPID key."""
    with call.database.read() as session:
        return answer({"public_key": subscriptions.push_key(session)})


@routes(
    "POST",
    "/me/push-subscriptions",
    body=NewPushSubscription,
    answers={201: PushSubscription},
    refuses=("not_for_guests",),
    supplies={"subscription_id": "id"},
)
@writes(checks=lambda call: check_address(call, "endpoint", https_only=True), for_guests=False)
def create_push_subscription(call: Call, tx: Transaction) -> Outcome:
    """Get Web Push notices about your async tables, and those of your guests.

    One comes when it is your turn, one before the deadline and one at the end. Sending the same `endpoint`
    again renews its keys and language, and keeps its id.
    """
    push = subscriptions.add_push(tx.session, tx.player, call.token, with_language(call), tx.now)
    return Outcome(201, {"id": push.id})


@routes("DELETE", "/me/push-subscriptions/<id:subscription_id>", answers={204: None})
@writes()
def delete_push_subscription(call: Call, tx: Transaction, subscription_id: str) -> Outcome:
    """Stop a browser's notices."""
    subscriptions.remove(tx.session, tx.player, "push", subscription_id)
    return DONE
