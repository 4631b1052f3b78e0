"""One POST to a stranger's address: checked, direct, and bounded in time and size.

requests bounds each read but not their sum, and resolves names by itself, so this works on the socket.
"""

import re
import socket
import ssl
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

import certifi
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from tableside.notifications import addresses
from tableside.notifications.addresses import BadAddress, IpAddress, Target

MOST_SECONDS = 15
CONNECT_SECONDS = 4
_FRACTION = re.compile(r"[0-9]{1,9}\.[0-9]+")
"""HTTP allows only whole seconds, but Discord may give parts of one."""


class Request(NamedTuple):
    headers: Mapping[str, str]
    body: bytes


class Response(NamedTuple):
    status: int
    retry_after_seconds: float = 0


class NoResponse(Exception):
    """No response came. The message names the kind of failure only, as a URL may hold a secret."""


def post(url: str, request: Request, *, allow_private: bool, seconds: float = MOST_SECONDS) -> Response:
    """Follows no redirect, uses no proxy, and never reads the response's body."""
    give_up_at = time.monotonic() + seconds
    try:
        target = Target.of(url)
        checked = addresses.resolve(target.host, allow_private=allow_private)
        with _connect(checked, target.port, give_up_at) as link, _cut_at(give_up_at, link):
            return _exchange(link, target, request)
    except (BadAddress, OSError, HTTPException) as error:
        raise NoResponse(type(error).__name__) from error


def _connect(checked: list[IpAddress], port: int, give_up_at: float) -> socket.socket:
    """Connects by number, so that a name cannot change its answer after the check."""
    failure: OSError = TimeoutError()
    for address in checked:
        if (left := give_up_at - time.monotonic()) > 0:
            try:
                link = socket.create_connection((str(address), port), min(left, CONNECT_SECONDS))
            except OSError as error:
                failure = error
            else:
                link.settimeout(left)
                return link
    raise failure


@contextmanager
def _cut_at(give_up_at: float, link: socket.socket) -> Iterator[None]:
    # TLS takes the socket over, and a duplicate still reaches the connection under it.
    with link.dup() as duplicate:

        def cut() -> None:
            with suppress(OSError):
                duplicate.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(give_up_at - time.monotonic(), cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()
    # Headers that were cut short read like whole ones.
    if time.monotonic() >= give_up_at:
        raise TimeoutError


def _exchange(link: socket.socket, target: Target, request: Request) -> Response:
    headers = {"Host": target.authority, "User-Agent": "Tableside", "Connection": "close", **request.headers}
    with closing(HTTPConnection(target.host, target.port)) as http:
        secure = target.scheme == "https"
        http.sock = _tls().wrap_socket(link, server_hostname=target.host.rstrip(".")) if secure else link
        http.request("POST", target.path, request.body, headers)
        with http.getresponse() as response:
            return Response(response.status, _seconds(response.getheader("Retry-After", "0")))


def _seconds(retry_after: str) -> float:
    if _FRACTION.fullmatch(retry_after):
        return float(retry_after)
    try:
        return Retry().parse_retry_after(retry_after)
    except (InvalidHeader, ValueError, OverflowError):
        return 0


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Some builds of Python cannot see the system's certificates.
    context.load_verify_locations(certifi.where())
    return context
