"""One request to the API, as its route sees it."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from typing import Any

import msgspec
from flask import Request, Response

from tableside.core import Json, Refusal, clock, invalid
from tableside.feeds.feed import Reader
from tableside.feeds.waiting import Wait
from tableside.identity import tokens
from tableside.identity.last_seen import URGENT_AFTER
from tableside.identity.rows.people import Player
from tableside.network import Address, is_local
from tableside.store import Session
from tableside.web.parking import parked
from tableside.web.reading import read_json
from tableside.web.runtime import Runtime

MOST_KEY_LENGTH = 128
MOST_KNOWN_TOKENS = 20_000
JSON = "application/json"
EVENT_STREAM = "text/event-stream"


class Call:
    def __init__(self, runtime: Runtime, request: Request) -> None:
        self.runtime = runtime
        self.database = runtime.database
        self.features = runtime.database.features
        self.request = request
        self.token = ""
        self._player: Player | None = None
        self._known: dict[str, Player] | None = None
        self.sent: Any = None
        """The body as it came, before any schema."""
        self.body: Json = {}
        self.query: Mapping[str, Any] = {}
        self.now = clock.now()
        self.seen: Mapping[str, Any] = {}
        """`Transaction.seen`, which spares the answer a read."""

    def authenticate(self, *, required: bool, known: dict[str, Player] | None = None) -> None:
        """`known` spares a look-up, for a route that is sure to `recognise` the token again."""
        header = self.request.environ.get("HTTP_AUTHORIZATION")
        if header is None:
            if required:
                raise Refusal("token_required", "Send your token as `Authorization: Bearer TOKEN`.")
            return
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal("bad_token", "The Authorization header must be `Bearer TOKEN`.")
        self.token = token.strip()
        self._known = known
        self._player = known.pop(self.token, None) if known else None
        if self._player is None or self.now - self._player.seen_at > URGENT_AFTER:
            with self.database.read() as session:
                self.recognise(session)
        path = self.request.view_args or {}
        self.runtime.feeds.last_seen.note(
            self.player, path.get("table_id") or path.get("room_id", ""), self.now
        )

    def recognise(self, session: Session) -> None:
        self._player = tokens.recognise(session, self.token)
        if self._known is not None:
            if len(self._known) >= MOST_KNOWN_TOKENS:
                self._known.clear()
            self._known[self.token] = self._player

    def receive(self) -> None:
        self.sent = read_json(self.request)
        # A move in a race has arrived when all of it has.
        self.now = clock.now()

    @property
    def player(self) -> Player:
        assert self._player, "only routes that require a token ask for the player"
        return self._player

    @property
    def viewer(self) -> str | None:
        return self._player.id if self._player else None

    @property
    def address(self) -> str:
        return self.request.remote_addr or ""

    @property
    def address_of_server(self) -> Address:
        return self.runtime.addresses.for_host(self.request.environ.get("HTTP_HOST"))

    def within_reach(self, urls: Iterable[str]) -> list[str]:
        """The names and addresses on the server's own network are no business of the internet's."""
        return [url for url in urls if is_local(self.address) or not Address(url).local_only]

    @property
    def idempotency_key(self) -> str | None:
        key: str | None = self.request.environ.get("HTTP_IDEMPOTENCY_KEY") or None
        if key and len(key) > MOST_KEY_LENGTH:
            raise invalid("Idempotency-Key", f"Must be {MOST_KEY_LENGTH} characters at most.")
        return key

    @property
    def reader(self) -> Reader:
        return Reader(self._player, self.token, self.address_of_server, self.query)

    def parked(self, seconds: float = math.inf) -> AbstractContextManager[Wait]:
        phone = self.player.phone if self.viewer else None
        return parked(self.runtime, self.request.environ, phone, seconds)

    def has_seen(self, body: bytes) -> bool:
        return self._matches(_etag(body))

    def answer_unless_seen(self, body: bytes) -> Response:
        """The JSON with its ETag, or 304 if the client says that it has it."""
        etag = _etag(body)
        headers = [("ETag", f'"{etag}"'), ("Cache-Control", "private, no-cache"), ("Vary", "Authorization")]
        if self._matches(etag):
            return Response(status=304, headers=headers)
        return Response(body, 200, headers, content_type=JSON)

    def _matches(self, etag: str) -> bool:
        return "HTTP_IF_NONE_MATCH" in self.request.environ and self.request.if_none_match.contains_weak(etag)


def answer(document: Json, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, [("Cache-Control", "no-store")], content_type=JSON)


def no_content() -> Response:
    response = Response(status=204, headers=[("Cache-Control", "no-store")])
    del response.headers["Content-Type"]
    return response


def _etag(body: bytes) -> str:
    return hashlib.blake2b(body, digest_size=12).hexdigest()
