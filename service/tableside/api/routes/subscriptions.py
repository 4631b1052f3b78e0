"""Routes for being told of turns and endings."""

from flask import Response

from tableside.api.call import Call, answer, no_content
from tableside.api.idempotency import Outcome, once
from tableside.api.operation import Routes
from tableside.api.schemas.subscriptions import (
    NewPushSubscription,
    NewWebhook,
    PushKey,
    PushSubscription,
    Webhooks,
    WebhookWithSecret,
)
from tableside.core import Json, invalid
from tableside.core.moments import optional_timestamp, timestamp
from tableside.notifications import addresses, subscriptions
from tableside.store import Session, endpoints
from tableside.store.endpoints import Endpoint

routes = Routes("Notices")


@routes(
    "POST", "/me/webhooks", body=NewWebhook, answers={201: WebhookWithSecret}, refuses=("too_many_webhooks",)
)
def create_webhook(call: Call) -> Response:
    """Have your turns and your games' endings sent to a URL.

    An address that is not public is refused, unless the server allows it.
    """
    _check_address(call, "url")

    def act(session: Session) -> Outcome:
        webhook = subscriptions.add_webhook(session, call.player.id, call.token, call.body["url"], call.now)
        return 201, {**_webhook_view(webhook), "secret": webhook.secret}

    status, made = once(call, act)
    return answer(made, status)


@routes("GET", "/me/webhooks", answers={200: Webhooks})
def list_webhooks(call: Call) -> Response:
    """List your webhooks, and see which are failing or switched off."""
    with call.database.read() as session:
        webhooks = endpoints.owned(session, call.player.id, "webhook")
    return answer({"webhooks": [_webhook_view(webhook) for webhook in webhooks]})


@routes("DELETE", "/me/webhooks/<id:webhook_id>", answers={204: None})
def delete_webhook(call: Call, webhook_id: str) -> Response:
    """Delete a webhook, and whatever was still to be sent to it."""
    with call.database.write() as session:
        subscriptions.remove(session, call.player.id, "webhook", webhook_id)
    return no_content()


@routes("GET", "/push-key", token="unused", answers={200: PushKey})
def get_push_key(call: Call) -> Response:
    """Read the server's public VAPID key."""
    with call.database.read() as session:
        return answer({"public_key": subscriptions.push_key(session)})


@routes("POST", "/me/push-subscriptions", body=NewPushSubscription, answers={201: PushSubscription})
def create_push_subscription(call: Call) -> Response:
    """Get Web Push notices about your async tables.

    One comes when it is your turn, one before the deadline and one at the end. Sending the same `endpoint`
    again renews its keys and language, and keeps its id.
    """
    _check_address(call, "endpoint", https_only=True)
    subscription = {**call.body, "language": call.body["language"] or call.request.accept_languages.best}

    def act(session: Session) -> Outcome:
        push = subscriptions.add_push(session, call.player.id, call.token, subscription, call.now)
        return 201, {"id": push.id}

    status, made = once(call, act)
    return answer(made, status)


@routes("DELETE", "/me/push-subscriptions/<id:subscription_id>", answers={204: None})
def delete_push_subscription(call: Call, subscription_id: str) -> Response:
    """Stop a browser's notices."""
    with call.database.write() as session:
        subscriptions.remove(session, call.player.id, "push", subscription_id)
    return no_content()


def _check_address(call: Call, field: str, *, https_only: bool = False) -> None:
    try:
        target = addresses.Target.of(call.body[field])
        if call.runtime.settings.allow_private_webhooks:
            return
        addresses.require_public(target)
    except addresses.BadAddress as error:
        raise invalid(field, str(error)) from error
    if https_only and target.scheme != "https":
        raise invalid(field, "Must start with https://.")


def _webhook_view(webhook: Endpoint) -> Json:
    return {
        "id": webhook.id,
        "url": webhook.url,
        "created_at": timestamp(webhook.created_at),
        "failing_since": optional_timestamp(webhook.failing_since),
        "disabled_at": optional_timestamp(webhook.disabled_at),
    }
