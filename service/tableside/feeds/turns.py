"""One phone's feeds take turns at costly looks, as one change can wake them all at once."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from tableside.store import Database

_COSTLY_SECONDS = 0.002
_REST_SECONDS = 0.001


class Turns:
    def __init__(self, _: Database) -> None:
        self._phones: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

    @contextmanager
    def taken_by(self, phone: str) -> Iterator[None]:
        with self._phones.setdefault(phone, threading.Semaphore()):
            began = time.monotonic()
            yield
            if time.monotonic() - began > _COSTLY_SECONDS:
                # After a sleep of 0, gevent runs the other woken feeds before it reads any socket.
                time.sleep(_REST_SECONDS)
