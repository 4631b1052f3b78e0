"""A client's socket with time limits. gunicorn by itself would wait for ever for a body, or for a reader."""

import errno
import socket
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any, cast

import gevent

REQUEST_SECONDS = 45
"""For the whole of a request to arrive, from its first byte or from the opening of the connection."""
IDLE_SECONDS = 150
"""Between requests. A proxy keeps a connection less long (Caddy: 120 s), so it reuses none as we close it."""
STALL_SECONDS = 20
"""For a client to take any of what is sent to it."""
SEND_BUFFER_BYTES = 64 * 1024
READABLE = 1


def limit_sending(listener: socket.socket) -> None:
    """Accepted connections inherit these."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # A phone that has gone out of reach never fills the buffer. It only stops acknowledging pings.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALL_SECONDS * 1000)


class ClientGone(ConnectionResetError):
    """It has hung up, failed or fallen silent. gunicorn logs any error but a reset as a fault."""

    def __init__(self) -> None:
        super().__init__(errno.ECONNRESET, "The client has gone")


class ClientSocket:
    __slots__ = ("_deadline", "_is_tls", "_sock")

    def __init__(self, sock: socket.socket, *, is_tls: bool) -> None:
        self._sock = sock
        self._is_tls = is_tls
        self._deadline: float | None = time.monotonic() + REQUEST_SECONDS
        """None between an answer and the next request."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)

    def recv(self, size: int) -> bytes:
        seconds = IDLE_SECONDS if self._deadline is None else self._deadline - time.monotonic()
        if seconds <= 0:
            raise ClientGone
        try:
            self._sock.settimeout(seconds)
            received = self._sock.recv(size)
        except OSError as error:
            raise ClientGone from error
        self._deadline = self._deadline or time.monotonic() + REQUEST_SECONDS
        return received

    def sendall(self, data: bytes) -> None:
        self._deadline = None
        try:
            self._sock.settimeout(STALL_SECONDS)
            while data:
                data = data[self._sock.send(data) :]
        except OSError as error:
            raise ClientGone from error

    def on_hangup(self, tell: Callable[[], None]) -> AbstractContextManager[object]:
        """Within the block `tell` is called in the event loop, so it must not wait."""
        watcher = gevent.get_hub().loop.io(self._sock.fileno(), READABLE)
        watcher.start(self._on_readable, watcher, tell)
        return cast(AbstractContextManager[object], watcher)

    def _on_readable(self, watcher: Any, tell: Callable[[], None]) -> None:
        watcher.stop()
        with suppress(OSError):
            # Bytes to read are the client's next request. Under TLS they may only be its goodbye.
            if not self._is_tls and self._sock.recv(1, socket.MSG_PEEK):
                return
        tell()
