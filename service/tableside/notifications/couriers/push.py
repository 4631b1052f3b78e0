"""A notice as Web Push has it: encrypted for the browser (RFC 8291), and signed by the server (RFC 8292)."""

import json
from base64 import urlsafe_b64decode

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec

from tableside.core import Json
from tableside.core.clock import DAY, SECOND
from tableside.core.words import language_for
from tableside.notifications.addresses import Target
from tableside.notifications.couriers import vapid
from tableside.notifications.couriers.outbound import Request
from tableside.notifications.outbox import Notice
from tableside.notifications.rows import endpoints
from tableside.notifications.rows.endpoints import Endpoint
from tableside.notifications.wording import Message
from tableside.settings import Settings
from tableside.store import Session

ENCODING = "aes128gcm"
LONGEST_KEPT = 7 * DAY
_OWN_TAGS = {"message": "/talk", "dropped": "/dropped"}
"""These must not replace the notice of a turn."""


def request(
    session: Session, settings: Settings, endpoint: Endpoint, notice: Notice, message: Message, now: int
) -> Request:
    shown = {
        "title": message.title,
        "body": message.body,
        "url": message.path,
        "tag": (notice.table_id or notice.news) + _OWN_TAGS.get(notice.news, ""),
        "lang": language_for(endpoint.language),
    }
    target = Target.of(endpoint.url)
    origin = f"{target.scheme}://{target.authority}"
    deadline = None if notice.news == "message" else notice.deadline
    kept_for = LONGEST_KEPT if deadline is None else min(deadline - now, LONGEST_KEPT)
    # No Topic: FCM keeps only four for a phone that is offline. There, the tag replaces an earlier push.
    headers = {
        "Authorization": vapid.authorization(endpoints.vapid_key(session), settings, origin),
        "Content-Type": "application/octet-stream",
        "Content-Encoding": ENCODING,
        "TTL": str(max(kept_for // SECOND, 1)),
        # A sleeping phone is woken only for what is urgent.
        "Urgency": "normal" if notice.news in ("end", "message", "dropped") else "high",
    }
    return Request(headers, _encrypt(shown, json.loads(endpoint.secret)))


def _encrypt(message: Json, browser_keys: dict[str, str]) -> bytes:
    public_key, secret = (urlsafe_b64decode(browser_keys[name] + "==") for name in ("p256dh", "auth"))
    encrypted: bytes = http_ece.encrypt(
        msgspec.json.encode(message),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=public_key,
        auth_secret=secret,
        version=ENCODING,
    )
    return encrypted
