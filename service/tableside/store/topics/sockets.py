"""Lets processes that share a SQLite file tell each other to look at it now.

A listener binds a Unix socket, and leaves an empty file that names it in a folder beside the database.
A notification carries nothing and may be lost, so listeners also look by themselves now and then.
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
"""A sender lists the folder this seldom. So a new listener, whom it may not know of yet, looks very often."""
NEWCOMER_SECONDS = 0.02


class WakeupSockets:
    def __init__(self, folder: Path, process_id: str) -> None:
        self._folder = folder
        self._process_id = process_id
        self._others: list[tuple[str, str]] = []
        self._list_at = 0.0

    def notify(self, channels: Collection[str]) -> None:
        """Never waits and never fails."""
        if (now := time.monotonic()) >= self._list_at:
            self._list_at, self._others = now + LIST_SECONDS, []
            with suppress(OSError):
                notes = [
                    note.name for note in self._folder.iterdir() if note.suffix != f".{self._process_id}"
                ]
                self._others = [(name.rpartition(".")[0], name) for name in notes]
        for channel, name in self._others:
            if channel in channels:
                self._notify_one(name)

    @contextmanager
    def listening(self, channel: str) -> Iterator[Callable[[float], None]]:
        """Gives a function that waits for a notification, for so many seconds at most."""
        name = f"{channel}.{self._process_id}"

        def wait(seconds: float) -> None:
            listener.settimeout(seconds if time.monotonic() > known_at else min(seconds, NEWCOMER_SECONDS))
            try:
                listener.recv(1)
            except TimeoutError:
                self._register(name)

        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
            listener.bind(_ADDRESS.format(name))
            try:
                self._register(name)
                known_at = time.monotonic() + LIST_SECONDS
                yield wait
            finally:
                self._unregister(name)

    def _notify_one(self, name: str) -> None:
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            try:
                sender.sendto(b"!", _ADDRESS.format(name))
            except (ConnectionRefusedError, FileNotFoundError):
                self._unregister(name)

    def _register(self, name: str) -> None:
        if not (note := self._folder / name).exists():
            with suppress(OSError):
                self._folder.mkdir(exist_ok=True)
                note.touch()

    def _unregister(self, name: str) -> None:
        for path in (self._folder / name, Path(_ADDRESS.format(name))):
            with suppress(OSError, ValueError):
                path.unlink()
