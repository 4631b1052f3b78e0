"""A notice as Web Push has it: encrypted for the browser (RFC 8291), and signed by the server (RFC 8292)."""

import json
from base64 import urlsafe_b64decode
from pathlib import Path

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec

from tableside.core import Json
from tableside.core.clock import DAY, SECOND
from tableside.core.words import language_for, load
from tableside.identity.rows import people
from tableside.notifications.addresses import Target
from tableside.notifications.couriers import vapid
from tableside.notifications.couriers.outbound import Request
from tableside.notifications.outbox import Notice
from tableside.notifications.rows import endpoints
from tableside.notifications.rows.endpoints import Endpoint
from tableside.players import reach
from tableside.players.names import isolated
from tableside.settings import Settings
from tableside.store import Session
from tableside.tables.model.places import won_by
from tableside.tables.repository import Stored
from tableside.tables.views import seats_view

WORDS = Path(__file__).parents[1] / "words.yaml"
ENCODING = "aes128gcm"
LONGEST_KEPT = 7 * DAY
_OWN_TAGS = {"message": "/talk", "dropped": "/dropped"}
"""These must not replace the notice of a turn."""


def request(
    session: Session, settings: Settings, endpoint: Endpoint, notice: Notice, stored: Stored, now: int
) -> Request:
    sender = people.find(session, [notice.sender]).get(notice.sender) if notice.sender else None
    unnamed = _blocked_seats(session, stored, endpoint.player_id)
    message = _message(notice, stored, endpoint.player_id, sender, unnamed, language_for(endpoint.language))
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
    return Request(headers, _encrypt(message, json.loads(endpoint.secret)))


def _blocked_seats(session: Session, stored: Stored, player_id: str) -> set[int | None]:
    """A name is its player's own words, so a blocked player's is left out."""
    on_phone = [person for person in stored.people.values() if person.phone == player_id]
    blocked = (each for each in stored.people.values() if not reach.may_reach(session, each, *on_phone))
    return {stored.table.seat_of(person.id) for person in blocked}


def _message(
    notice: Notice,
    stored: Stored,
    player_id: str,
    sender: people.Player | None,
    unnamed: set[int | None],
    language: str,
) -> Json:
    words, seats = load(WORDS, language), seats_view(stored)
    guests = stored.guest_seats(player_id)
    news, about = str(notice.news), notice.seat
    if news == "end":
        # One push replaces another, so all that go to a shared phone tell of the same win.
        on_this_phone = (stored.table.seat_of(player_id), *guests)
        about = next((seat for seat in on_this_phone if seat in (won_by(stored.table) or ())), None)
        news = "end" if about is None else "won"
    guest = isolated(seats[about]["name"]) if about is not None and about in guests else None
    names = (isolated(seat["name"]) for seat in seats if not (seat["deleted"] or seat["seat"] in unnamed))
    return {
        "title": (words.get(f"guest_{news}", words[news]) if guest else words[news]).format(
            game=stored.table.rules.name,
            name=guest,
            sender=isolated(sender.name) if sender else words["somebody"],
        ),
        "body": words["company"].format(names=", ".join(names)),
        "url": "/" if news == "invitation" else f"/table/{notice.table_id}",
        "tag": notice.table_id + _OWN_TAGS.get(news, ""),
        "lang": language,
    }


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
