"""Requests, their failures and repeats, pages and feeds."""

import random
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Any, Self

import requests

from tableside.client.shapes import Json

POLL_SECONDS = 25
_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 8
_LONGEST_RETRY_AFTER = 60
_NOT_NOW = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_LOST = (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError)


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


class Connection:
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

    def pages(self, path: str, field: str) -> Iterator[Json]:
        """Each entry of a list that comes in pages."""
        cursor = None
        while True:
            page = self.request("GET", path, query={"cursor": cursor})
            yield from page[field]
            if (cursor := page["next"]) is None:
                return

    def feed(self, path: str, **query: Any) -> Iterator[Json]:
        """Each item of a feed, for ever. It begins with things as they stand, and again at a `reset`."""
        while True:
            news = self.request("GET", path, query={**query, "wait": POLL_SECONDS})
            yield from news["items"]
            query["cursor"] = news["cursor"]

    def request(self, method: str, path: str, body: Json | None = None, *, query: Json | None = None) -> Any:
        """Calls any route under /api/v1, and returns its JSON, or None if it has no body.

        It is sent again after a passing failure, provided that it cannot take effect twice.
        """
        headers = self._authorization()
        if method == "POST":
            headers["Idempotency-Key"] = uuid.uuid4().hex
        # A second DELETE of a seat would find the next player in it.
        repeatable = method != "DELETE" and (path != "/players" or "secret" in (body or ()))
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

    def lines(self, path: str, **query: Any) -> Iterator[bytes]:
        """Each line of an answer that is too long to hold."""
        with self._open("GET", path, None, query, self._authorization(), stream=True) as response:
            try:
                yield from filter(None, response.iter_lines(chunk_size=None, delimiter=b"\n"))
            except _LOST as error:
                raise Unreachable(f"{self.url} broke off its answer: {error}") from error

    def _download(self, path: str, **query: str) -> bytes:
        return self._open("GET", path, None, query, self._authorization()).content

    def _authorization(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def _send(self, method: str, path: str, body: Json | None, query: Json, headers: dict[str, str]) -> Any:
        response = self._open(method, path, body, query, headers)
        with suppress(ValueError):
            return response.json() if response.content else None
        raise ApiError(response)

    def _open(
        self,
        method: str,
        path: str,
        body: Json | None,
        query: Json,
        headers: dict[str, str],
        *,
        stream: bool = False,
    ) -> requests.Response:
        url = f"{self.url}/api/v1{path}"
        timeout = (self.timeout, self.timeout + query.get("wait", 0))
        try:
            # A redirect would turn a POST into a GET, and the API makes none.
            response = self.session.request(
                method,
                url,
                query,
                json=body,
                headers=headers,
                timeout=timeout,
                allow_redirects=False,
                stream=stream,
            )
        except _LOST as error:
            raise Unreachable(f"{self.url} does not answer: {error}") from error
        if response.status_code >= HTTPStatus.MULTIPLE_CHOICES:
            raise ApiError(response)
        return response


def _pause_after(error: ClientError, failures: int, repeatable: bool) -> float | None:
    """The seconds to wait before trying again, or None if there is to be no other try."""
    backoff = min(_FIRST_PAUSE_SECONDS * 2.0**failures, _LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1)
    if not isinstance(error, ApiError):
        return backoff if repeatable else None
    if error.status != HTTPStatus.TOO_MANY_REQUESTS and not (repeatable and error.status in _NOT_NOW):
        return None
    asked = error.retry_after or 0
    return max(asked, backoff) if asked < _LONGEST_RETRY_AFTER else None
