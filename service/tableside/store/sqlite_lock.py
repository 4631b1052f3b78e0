"""Keeps SQLite's writers and checkpoints apart, in all processes.

Before 3.51.3, a checkpoint that begins just as another connection's write restarts the log can mark pages as
copied that never were, and so lose commits: https://sqlite.org/wal.html#walresetbug. SQLite's own write lock
does not prevent it. The automatic checkpoint runs after COMMIT has let go of that, and one that is asked for
goes on without it if it is taken.
"""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tableside.store.database import Unavailable

RETRY_SECONDS = 0.001


class WriteLock:
    """It locks the store's folder, since closing a descriptor of the file would drop SQLite's own locks."""

    def __init__(self, store: Path) -> None:
        self._folder = store.resolve().parent
        self._held: int | None = None

    def acquire(self, give_up_at: float) -> None:
        """It sleeps between tries, as a blocking call would stop every greenlet in the process."""
        try:
            folder = os.open(self._folder, os.O_RDONLY)
        except OSError as error:
            raise Unavailable(str(error)) from error
        try:
            while not _try_to_lock(folder):
                if time.monotonic() > give_up_at:
                    raise Unavailable("database is locked")
                time.sleep(RETRY_SECONDS)
        except BaseException:
            os.close(folder)
            raise
        self._held = folder

    def release(self) -> None:
        folder, self._held = self._held, None
        if folder is not None:
            # gevent puts a close off until its loop next wakes, which can be a second later.
            fcntl.flock(folder, fcntl.LOCK_UN)
            os.close(folder)

    @contextmanager
    def held(self, give_up_at: float) -> Iterator[None]:
        self.acquire(give_up_at)
        try:
            yield
        finally:
            self.release()


def _try_to_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
