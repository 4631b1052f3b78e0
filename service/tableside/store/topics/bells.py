"""Lets processes that share a SQLite file tell each other to look at it now.

A listener binds a Unix socket, and leaves an empty file that names it in a folder beside the database.
A ring carries nothing and may be lost, so listeners also look by themselves now and then.
"""

import socket
import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# A socket's path may be only about a hundred bytes long, so it cannot be in the folder. Linux needs none.
_ADDRESS = "\0tableside-{}" if sys.platform == "linux" else "/tmp/tableside-{}"
LIST_SECONDS = 1.0
"""A ringer lists the folder this seldom. So a new listener, whom it may not know of yet, looks very often."""
NEWCOMER_SECONDS = 0.02


class Bells:
    def __init__(self, folder: Path, origin: str) -> None:
        self._folder = folder
        self._origin = origin
        self._others: list[tuple[str, str]] = []
        self._list_at = 0.0

    def ring(self, channels: Collection[str]) -> None:
        """Never waits and never fails."""
        if (now := time.monotonic()) >= self._list_at:
            self._list_at, self._others = now + LIST_SECONDS, []
            with suppress(OSError):
                notes = [note.name for note in self._folder.iterdir() if note.suffix != f".{self._origin}"]
                self._others = [(name.rpartition(".")[0], name) for name in notes]
        for channel, name in self._others:
            if channel in channels:
                self._ring_one(name)

    @contextmanager
    def hung(self, channel: str) -> Iterator[Callable[[float], None]]:
        """Gives a function that waits for a ring, for so many seconds at most."""
        name = f"{channel}.{self._origin}"

        def wait(seconds: float) -> None:
            bell.settimeout(seconds if time.monotonic() > known_at else min(seconds, NEWCOMER_SECONDS))
            try:
                bell.recv(1)
            except TimeoutError:
                self._put_up(name)

        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as bell:
            bell.bind(_ADDRESS.format(name))
            try:
                self._put_up(name)
                known_at = time.monotonic() + LIST_SECONDS
                yield wait
            finally:
                self._take_down(name)

    def _ring_one(self, name: str) -> None:
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as caller:
            caller.setblocking(False)
            try:
                caller.sendto(b"!", _ADDRESS.format(name))
            except (ConnectionRefusedError, FileNotFoundError):
                self._take_down(name)

    def _put_up(self, name: str) -> None:
        if not (note := self._folder / name).exists():
            with suppress(OSError):
                self._folder.mkdir(exist_ok=True)
                note.touch()

    def _take_down(self, name: str) -> None:
        for path in (self._folder / name, Path(_ADDRESS.format(name))):
            with suppress(OSError, ValueError):
                path.unlink()
