"""Asking to be told of news, by webhook or by Web Push."""

import base64
import json
import secrets

from tableside.core import Json, Refusal
from tableside.core.codes import hashed, new_id
from tableside.core.words import language_for
from tableside.notifications import outbox
from tableside.notifications.outbox import Notice
from tableside.notifications.rows import endpoints
from tableside.notifications.rows.endpoints import Endpoint, Kind
from tableside.store import Session
from tableside.store.rates import Rate
from tableside.store.transaction import Transaction

MOST_OF_A_KIND = 10
SECRET_BYTES = 32
TEST_MESSAGES = Rate("test messages", 30, "you")


def add_webhook(tx: Transaction, token: str, asked: Json, group_id: str | None = None) -> Endpoint:
    """A chat is sent a test message. Naming the same chat again renews it, so nothing is said there twice."""
    session, chat = tx.session, None if asked["format"] == "json" else asked["format"]
    listed = (
        endpoints.of_group(session, group_id) if group_id else endpoints.owned(session, tx.player, "webhook")
    )
    known = next((each for each in listed if chat and each.chat and each.url == asked["url"]), None)
    if known is None and len(listed) >= MOST_OF_A_KIND:
        detail = (
            f"{'It has' if group_id else 'You have'} {MOST_OF_A_KIND} webhooks already. Delete one first."
        )
        raise Refusal("too_many_webhooks", detail, limit=MOST_OF_A_KIND)
    webhook = Endpoint(
        known.id if known else new_id(),
        tx.player,
        hashed(token),
        "webhook",
        asked["url"],
        "" if chat else "whsec_" + base64.b64encode(secrets.token_bytes(SECRET_BYTES)).decode(),
        language_for(asked["language"]) if chat else None,
        tx.now,
        types=" ".join(dict.fromkeys(asked["types"] or ())) or None,
        chat=chat,
        group_id=group_id,
        quiet_until=known.quiet_until if known else None,
    )
    endpoints.put(session, webhook)
    if chat:
        if tx.limited:
            TEST_MESSAGES.spend(session, tx.player, tx.now)
        outbox.put(session, webhook, Notice("test", tx.now, occasion=str(tx.now)))
    return webhook


def add_push(session: Session, player_id: str, token: str, subscription: Json, now: int) -> Endpoint:
    """Sending one again renews it. Browsers vanish without a word, so the stalest makes way for a new one."""
    url, keys = subscription["endpoint"], json.dumps(subscription["keys"])
    owned = endpoints.owned(session, player_id, "push")
    known_id = next((endpoint.id for endpoint in owned if endpoint.url == url), None)
    if known_id is None and len(owned) >= MOST_OF_A_KIND:
        endpoints.drop(session, owned[0].id)
    language = subscription["language"]
    push = Endpoint(known_id or new_id(), player_id, hashed(token), "push", url, keys, language, now)
    endpoints.put(session, push)
    return push


def remove(session: Session, player_id: str, kind: Kind, endpoint_id: str) -> None:
    if all(endpoint.id != endpoint_id for endpoint in endpoints.owned(session, player_id, kind)):
        raise Refusal("not_found", f"You have no such {'webhook' if kind == 'webhook' else 'subscription'}.")
    endpoints.drop(session, endpoint_id)


def remove_from_group(session: Session, group_id: str, endpoint_id: str) -> None:
    if all(endpoint.id != endpoint_id for endpoint in endpoints.of_group(session, group_id)):
        raise Refusal("not_found", "There is no such webhook.")
    endpoints.drop(session, endpoint_id)


def leave_group(session: Session, group_id: str, player_id: str) -> None:
    """Whoever has left a group must not go on hearing of it."""
    for endpoint in endpoints.of_group(session, group_id):
        if endpoint.player_id == player_id:
            endpoints.drop(session, endpoint.id)


def push_key(session: Session) -> str:
    """The public half of the VAPID key, as `pushManager.subscribe` takes it."""
    from cryptography.hazmat.primitives import serialization  # It is large, and many servers never push.

    private = serialization.load_pem_private_key(endpoints.vapid_key(session).encode(), password=None)
    point = private.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
