"""What the routes share that register an address, for a player or for a group."""

from tableside.core import Json, invalid
from tableside.core.moments import optional_timestamp, timestamp
from tableside.notifications import addresses, outbox, subscriptions
from tableside.notifications.rows.endpoints import Endpoint
from tableside.store.transaction import Transaction
from tableside.web.call import Call
from tableside.web.writing import Outcome


def check_address(call: Call, field: str = "url", *, https_only: bool = False) -> None:
    try:
        target = addresses.Target.of(call.body[field])
        if call.runtime.settings.allow_private_webhooks:
            return
        addresses.require_public(target)
    except addresses.BadAddress as error:
        raise invalid(field, str(error)) from error
    if https_only and target.scheme != "https":
        raise invalid(field, "Must start with https://.")


def with_language(call: Call) -> Json:
    return {**call.body, "language": call.body["language"] or call.request.accept_languages.best}


def add_webhook(call: Call, tx: Transaction, group_id: str | None = None) -> Outcome:
    webhook = subscriptions.add_webhook(tx, call.token, with_language(call), group_id)
    return Outcome(201, {**webhook_view(webhook), "secret": webhook.secret or None})


def webhook_view(webhook: Endpoint) -> Json:
    usual = outbox.CHAT_TYPES if webhook.chat else outbox.DEFAULT_TYPES
    return {
        "id": webhook.id,
        "url": webhook.url,
        "format": webhook.chat or "json",
        "language": webhook.language,
        "types": outbox.types_wanted(
            webhook.types, outbox.GROUP_TYPES.values() if webhook.group_id else usual
        ),
        "created_at": timestamp(webhook.created_at),
        "failing_since": optional_timestamp(webhook.failing_since),
        "disabled_at": optional_timestamp(webhook.disabled_at),
    }
