"""A client for Tableside's HTTP API. It imports nothing of the server. docs/clients.md shows its use."""

import random
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from http import HTTPStatus
from typing import Any, Literal, Self, TypedDict, cast
from urllib.parse import quote

import requests

__all__ = ["ApiError", "Client", "ClientError", "Json", "Player", "Seat", "Table", "Unreachable"]

Json = dict[str, Any]

_POLL_SECONDS = 25
_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 8
_LONGEST_RETRY_AFTER = 60
_NOT_NOW = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_LOST = (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError)
_OVER = ("finished", "abandoned")


class Player(TypedDict):
    id: str
    name: str
    token: str


class Seat(TypedDict):
    seat: int
    name: str
    bot: str | None
    stand_in: bool
    auto_play: bool
    deleted: bool


class Table(TypedDict):
    """The shapes of moves, state and result are each game's own. openapi.yaml has them."""

    id: str
    code: str | None
    join_url: str
    local_only: bool
    game: str
    status: Literal["lobby", "playing", "scoring", "finished", "abandoned"]
    version: int
    options: Json
    commitment: str
    seats: list[Seat]
    host_seat: int | None
    plan: Json | None
    handicaps_ms: list[int] | None
    you: int | None
    you_host: bool
    you_former_seat: int | None
    rematch_id: str | None
    to_act: list[int]
    legal_moves: list[Json]
    waiting_since: str | None
    deadline: str | None
    state: Json | None
    result: Json | None


class ClientError(Exception):
    pass


class Unreachable(ClientError):
    """No answer came, so the request may or may not have taken effect."""


class ApiError(ClientError):
    """The server refused. `code` is `unexpected_answer` if something else answered, such as a proxy."""

    def __init__(self, response: requests.Response) -> None:
        problem: Json = {}
        if response.headers.get("Content-Type", "").startswith("application/problem+json"):
            with suppress(ValueError):
                problem = response.json()
        self.status = response.status_code
        self.code: str = problem.get("code", "unexpected_answer")
        self.detail: str = problem.get("detail", f"Status {self.status} did not come from the API.")
        self.params: Json = problem.get("params", {})
        self.errors: dict[str, list[str]] = problem.get("errors", {})
        retry_after = response.headers.get("Retry-After", "")
        self.retry_after = int(retry_after) if retry_after.isdecimal() else None
        super().__init__(f"{self.code}: {self.detail}")


class Client:
    """One player, or without a token a spectator. Give each thread a client of its own."""

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        timeout: float = 15,
        retries: int = 8,
        session: requests.Session | None = None,
    ) -> None:
        self.url = url.rstrip("/")
        self.token = token
        self.timeout = timeout
        self.retries = retries
        self.session = session or requests.Session()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.session.close()

    def sign_up(self, name: str) -> Player:
        """Becomes a new player. Keep `token` to be the same one next time."""
        player: Player = self.request("POST", "/players", {"name": name})
        self.token = player["token"]
        return player

    def create_table(self, game: str, *, sit: bool = True, nonce: str | None = None, **options: Any) -> Table:
        body = {"game": game, "options": options, "sit": sit, "nonce": nonce}
        return cast(Table, self.request("POST", "/tables", body))

    def find_table(self, code: str) -> Table:
        return self.table(self.request("GET", f"/codes/{quote(code, safe='')}")["table_id"])

    def join(self, table_id: str, *, nonce: str | None = None) -> Table:
        return self._change(table_id, "seats", nonce=nonce)

    def add_bot(self, table_id: str, level: str = "medium") -> Table:
        return self._change(table_id, "seats", bot=level)

    def start(
        self, table_id: str, *, first_seat: int | None = None, handicaps_ms: Sequence[int] | None = None
    ) -> Table:
        return self._change(table_id, "start", first_seat=first_seat, handicaps_ms=handicaps_ms)

    def move(self, table_id: str, move: Json, *, version: int | None = None) -> Table:
        """With `version`, the move is refused if the table has changed since you saw it."""
        return self._change(table_id, "moves", move=move, version=version)

    def rematch(self, table_id: str) -> Table:
        return self._change(table_id, "rematch")

    def table(self, table_id: str, *, at: int | None = None) -> Table:
        return cast(Table, self.request("GET", f"/tables/{table_id}", query={"at": at}))

    def record(self, table_id: str) -> Json:
        return cast(Json, self.request("GET", f"/tables/{table_id}/record"))

    def my_tables(self) -> Iterator[Json]:
        """Summaries of your tables, those that wait for you first."""
        cursor = None
        while True:
            page = self.request("GET", "/me/tables", query={"cursor": cursor})
            yield from page["tables"]
            if (cursor := page["next"]) is None:
                return

    def watch(self, table_id: str) -> Iterator[Table]:
        """The table now, and again whenever it has changed, until it is over."""
        table = self.table(table_id)
        yield table
        while table["status"] not in _OVER:
            query = {"after": table["version"], "wait": _POLL_SECONDS}
            if changed := self.request("GET", f"/tables/{table_id}", query=query):
                table = changed
                yield table

    def turns(self, table_id: str) -> Iterator[Table]:
        """The table whenever you can move, until it is over. In Horses that is once the dice are shown."""
        for table in self.watch(table_id):
            if table["legal_moves"]:
                if reveal_at := (table["state"] or {}).get("reveal_at"):
                    now = datetime.fromisoformat(self.request("GET", "/time")["now"])
                    time.sleep(max(0, (datetime.fromisoformat(reveal_at) - now).total_seconds()))
                yield table

    def events(self, table_id: str, *, after: int = 0, follow: bool = True) -> Iterator[Json]:
        """Each event above version `after`, until the table is over or, without `follow`, until now."""
        for table in self.watch(table_id):
            while after < table["version"]:
                page = self.request("GET", f"/tables/{table_id}/events", query={"after": after})
                for event in page["events"]:
                    after = event["version"]
                    yield event
            if not follow:
                return

    def request(self, method: str, path: str, body: Json | None = None, *, query: Json | None = None) -> Any:
        """Calls any route under /api/v1, and returns its JSON, or None if it has no body.

        It is sent again after a passing failure, provided that it cannot take effect twice.
        """
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if method == "POST":
            headers["Idempotency-Key"] = uuid.uuid4().hex
        # Signing up takes no key, and a second DELETE of a seat would find the next player in it.
        repeatable = method != "DELETE" and path != "/players"
        failures = 0
        while True:
            try:
                return self._send(method, path, body, query or {}, headers)
            except ClientError as error:
                pause = _pause_after(error, failures, repeatable)
                if pause is None or failures >= self.retries:
                    raise
            time.sleep(pause)
            failures += 1

    def _send(self, method: str, path: str, body: Json | None, query: Json, headers: dict[str, str]) -> Any:
        url = f"{self.url}/api/v1{path}"
        timeout = (self.timeout, self.timeout + query.get("wait", 0))
        try:
            # A redirect would turn a POST into a GET, and the API makes none.
            response = self.session.request(
                method, url, query, json=body, headers=headers, timeout=timeout, allow_redirects=False
            )
        except _LOST as error:
            raise Unreachable(f"{self.url} does not answer: {error}") from error
        if response.status_code < HTTPStatus.MULTIPLE_CHOICES:
            with suppress(ValueError):
                return response.json() if response.content else None
        raise ApiError(response)

    def _change(self, table_id: str, route: str, **body: Any) -> Table:
        return cast(Table, self.request("POST", f"/tables/{table_id}/{route}", body))


def _pause_after(error: ClientError, failures: int, repeatable: bool) -> float | None:
    """The seconds to wait before trying again, or None if there is to be no other try."""
    backoff = min(_FIRST_PAUSE_SECONDS * 2.0**failures, _LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1)
    if not isinstance(error, ApiError):
        return backoff if repeatable else None
    if error.status != HTTPStatus.TOO_MANY_REQUESTS and not (repeatable and error.status in _NOT_NOW):
        return None
    asked = error.retry_after or 0
    return max(asked, backoff) if asked < _LONGEST_RETRY_AFTER else None
