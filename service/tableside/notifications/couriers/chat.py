"""A notice in the shape of a chat service. Names are players' own text, so none may ping or be markup."""

import html
import re
from collections.abc import Callable

import msgspec
from werkzeug.urls import iri_to_uri

from tableside.core import Json
from tableside.core.clock import SECOND
from tableside.network import Addresses
from tableside.notifications.couriers.outbound import Request
from tableside.notifications.rows.endpoints import Chat
from tableside.notifications.wording import Message
from tableside.settings import Settings

MOST_CHARACTERS = 900
"""With escapes and the link, this stays within Discord's 2,000 characters and ntfy's 4,096 bytes."""
PAUSE_BETWEEN: dict[Chat | None, int] = {"slack": SECOND}
"""Slack asks for this. The others say when they have had enough."""
_DISCORD_MARKUP = re.compile(r"[\\*_~|`<>\[\]]|:(?=\S)")
_SUPPRESS_EMBEDS = 1 << 2


def request(chat: Chat, message: Message, settings: Settings) -> Request:
    # The address may have changed since the webhook was made, so it is looked up now.
    server = settings.shared_url or Addresses(settings).all[0].url
    text = f"{message.title}\n{message.body}".strip()
    if len(text) > MOST_CHARACTERS:
        text = text[:MOST_CHARACTERS].rsplit("\n", 1)[0] + "\n…"
    return _SHAPES[chat](text, iri_to_uri(server + message.path))


def _ntfy(text: str, link: str) -> Request:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Title": "Tableside", "Click": link}
    return Request(headers, f"{text}\n{link}".encode())


def _discord(text: str, link: str) -> Request:
    plain = _DISCORD_MARKUP.sub(r"\\\g<0>", text)
    return _json(
        {"content": f"{plain}\n{link}", "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    )


def _slack(text: str, link: str) -> Request:
    plain = html.escape(f"{text}\n{link}", quote=False)
    return _json({"text": plain, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False})


def _json(body: Json) -> Request:
    return Request({"Content-Type": "application/json"}, msgspec.json.encode(body))


_SHAPES: dict[Chat, Callable[[str, str], Request]] = {"ntfy": _ntfy, "discord": _discord, "slack": _slack}
