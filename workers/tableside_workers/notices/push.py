"""A notice as Web Push has it: encrypted for the browser (RFC 8291), and signed by the server (RFC 8292)."""

import json

import msgspec
from py_vapid import Vapid
from pywebpush import WebPusher

from tableside.core import Json
from tableside.core.clock import DAY, HOUR, SECOND
from tableside.core.codes import hashed
from tableside.notifications.addresses import Target
from tableside.notifications.outbox import Notice
from tableside.settings import Settings
from tableside.store import Session, endpoints
from tableside.store.endpoints import Endpoint
from tableside.tables.repository import Stored
from tableside.tables.views import seats_view
from tableside_workers.notices.courier import Letter
from tableside_workers.notices.wording import WORDS, language_for

ENCODING = "aes128gcm"
LONGEST_KEPT = 7 * DAY
TOKEN_LASTS = 12 * HOUR
"""A push service refuses more than 24 hours, and its clock may differ from ours."""
NO_CONTACT = "mailto:tableside@example.com"


def letter(
    session: Session, settings: Settings, endpoint: Endpoint, notice: Notice, stored: Stored, now: int
) -> Letter:
    message = _message(session, notice, stored, language_for(endpoint.language))
    pusher = WebPusher({"endpoint": endpoint.url, "keys": json.loads(endpoint.secret)})
    kept_for = LONGEST_KEPT if notice.deadline is None else min(notice.deadline - now, LONGEST_KEPT)
    headers = {
        **_authorization(endpoints.vapid_key(session), _contact(settings), Target.of(endpoint.url), now),
        "Content-Type": "application/octet-stream",
        "Content-Encoding": ENCODING,
        "TTL": str(max(kept_for // SECOND, 1)),
        "Urgency": "high" if notice.news == "reminder" else "normal",
        # A later push replaces one that is still waiting. The push service reads this, and an id is an
        # invitation.
        "Topic": hashed(f"{endpoint.id}/{notice.table_id}")[:32],
    }
    return Letter(headers, pusher.encode(msgspec.json.encode(message), ENCODING)["body"])


def _message(session: Session, notice: Notice, stored: Stored, language: str) -> Json:
    table, words = stored.table, WORDS[language]
    won = notice.news == "end" and table.result is not None and notice.seat in table.result["winners"]
    names = [seat["name"] for seat in seats_view(session, stored) if not seat["deleted"]]
    return {
        "title": words["won" if won else notice.news].format(game=table.rules.name),
        "body": words["company"].format(names=", ".join(names)),
        "url": f"/table/{notice.table_id}",
        "tag": notice.table_id,
        "lang": language,
    }


def _authorization(key: str, contact: str, target: Target, now: int) -> dict[str, str]:
    vapid = Vapid.from_pem(key.encode())
    # Its own check refuses contacts that the RFC allows, such as a URL with a path.
    vapid.conf["no-strict"] = True
    origin = f"{target.scheme}://{target.authority}"
    return dict(vapid.sign({"aud": origin, "sub": contact, "exp": (now + TOKEN_LASTS) // SECOND}))


def _contact(settings: Settings) -> str:
    public_url = settings.public_url or ""
    return settings.vapid_contact or (public_url if public_url.startswith("https:") else NO_CONTACT)
