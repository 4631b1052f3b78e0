"""A client's socket, as gunicorn is given it: with time limits, a pulse, and an ear for a hang-up."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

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


class Connection:
    __slots__ = ("_answering", "_deadline", "_is_tls", "_pulse", "_sock", "_unsent", "_watcher")

    def __init__(self, sock: socket.socket, *, is_tls: bool) -> None:
        self._sock = sock
        self._is_tls = is_tls
        self._deadline: float | None = time.monotonic() + REQUEST_SECONDS
        self._answering = False
        self._unsent = b""
        self._watcher: Any = None
        self._pulse: Any = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sock, name)

    def expect_request(self, *, has_begun: bool) -> None:
        self._deadline = time.monotonic() + REQUEST_SECONDS if has_begun else None

    def recv(self, size: int) -> bytes:
        seconds = IDLE_SECONDS if self._deadline is None else self._deadline - time.monotonic()
        if seconds <= 0:
            raise TimeoutError
        self._sock.settimeout(seconds)
        received = self._sock.recv(size)
        self._deadline = self._deadline or time.monotonic() + REQUEST_SECONDS
        return received

    def sendall(self, data: bytes) -> None:
        """An answer's head waits for the first of its body, so that the two leave in one packet."""
        self._unsent += data
        if self._answering:
            self._flush()
        self._answering = True

    def end_answer(self) -> None:
        for watcher in filter(None, (self._watcher, self._pulse)):
            watcher.stop()
            watcher.close()
        self._watcher = self._pulse = None
        self._answering = False
        self._flush()

    def _flush(self) -> None:
        self._sock.settimeout(STALL_SECONDS)
        try:
            while self._unsent:
                self._send_some()
        finally:
            self._unsent = b""

    def _send_some(self) -> None:
        self._unsent = self._unsent[self._sock.send(self._unsent) :]

    def repeat(self, data: bytes, seconds: float, when_stuck: Callable[[], None]) -> None:
        """Until the answer ends. The event loop sends it, at a fraction of what waking a greenlet costs."""
        self._pulse = gevent.get_hub().loop.timer(seconds, seconds)
        self._pulse.start(self._beat, data, when_stuck, update=True)

    def _beat(self, data: bytes, when_stuck: Callable[[], None]) -> None:
        if self._unsent:
            return  # Something else is half sent.
        self._unsent = data
        self._sock.settimeout(0)
        with suppress(OSError):
            self._send_some()
        if self._unsent:
            when_stuck()

    def on_hangup(self, tell: Callable[[], None]) -> None:
        """Holds until the answer ends. `tell` is called in the event loop, so it must not wait."""
        self._watcher = self._watcher or gevent.get_hub().loop.io(self._sock.fileno(), READABLE)
        self._watcher.start(self._on_readable, tell)

    def _on_readable(self, tell: Callable[[], None]) -> None:
        self._watcher.stop()
        with suppress(OSError):
            # Under TLS a goodbye is bytes too. Otherwise bytes are the client's next request.
            if not self._is_tls and self._sock.recv(1, socket.MSG_PEEK):
                return
        tell()
