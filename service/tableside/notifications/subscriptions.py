"""Asking to be told of news, by webhook or by Web Push."""

import base64
import json
import secrets
from collections.abc import Sequence

from tableside.core import Json, Refusal
from tableside.core.codes import hashed, new_id
from tableside.notifications.rows import endpoints
from tableside.notifications.rows.endpoints import Endpoint, Kind
from tableside.store import Session

MOST_OF_A_KIND = 10
SECRET_BYTES = 32


def add_webhook(
    session: Session, player_id: str, token: str, url: str, types: Sequence[str] | None, now: int
) -> Endpoint:
    if len(endpoints.owned(session, player_id, "webhook")) >= MOST_OF_A_KIND:
        detail = f"You have {MOST_OF_A_KIND} webhooks already. Delete one first."
        raise Refusal("too_many_webhooks", detail, limit=MOST_OF_A_KIND)
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(SECRET_BYTES)).decode()
    webhook = Endpoint(
        new_id(),
        player_id,
        hashed(token),
        "webhook",
        url,
        secret,
        None,
        now,
        types=" ".join(dict.fromkeys(types)) if types else None,
    )
    endpoints.put(session, webhook)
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


def push_key(session: Session) -> str:
    """The public half of the VAPID key, as `pushManager.subscribe` takes it."""
    from cryptography.hazmat.primitives import serialization  # It is large, and many servers never push.

    private = serialization.load_pem_private_key(endpoints.vapid_key(session).encode(), password=None)
    point = private.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
