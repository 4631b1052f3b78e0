"""Keeps child processes running, and leaves none behind."""

import gc
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.1
RESTART_SECONDS = 1.0
GRACE_SECONDS = 1.5
"""Work that is cut short comes due again, so a quick stop loses nothing."""


class Child:
    """A `tableside` command in a process group of its own, which Ctrl-C reaches only through its parent."""

    def __init__(self, *args: str, keep_fds: Sequence[int] = ()) -> None:
        self.name = " ".join(args)
        self._command = [sys.executable, "-P", "-m", "tableside", *args, "--supervised"]
        self._keep_fds = keep_fds
        self._process: subprocess.Popen[bytes] | None = None
        self._started_at = -RESTART_SECONDS

    def keep_running(self) -> None:
        if self._process and (code := self._process.poll()) is not None:
            log.error("A child died, and is restarted", extra={"fields": {"child": self.name, "exit": code}})
            self.kill()
        if self._process is None and time.monotonic() - self._started_at >= RESTART_SECONDS:
            self._started_at = time.monotonic()
            # Not a session of its own: Linux shares the CPU out by session, which would undo `nice`.
            self._process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, pass_fds=self._keep_fds, process_group=0
            )

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.terminate()

    def kill(self, not_before: float = 0) -> None:
        if process := self._process:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0, not_before - time.monotonic()))
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.communicate()
            self._process = None


def supervise(children: Sequence[Child]) -> None:
    """Runs until SIGINT, SIGTERM or SIGHUP."""
    gc.freeze()  # Or collecting all that was imported would slow the exit.
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup keeps its promise.
            signal.signal(number, lambda received, _: signals.append(received))
    try:
        while not signals:
            for child in children:
                child.keep_running()
            time.sleep(LOOK_SECONDS)
    finally:
        for child in children:
            child.ask_to_stop()
        grace_ends = time.monotonic() + GRACE_SECONDS
        for child in children:
            child.kill(not_before=grace_ends)


def die_with_parent() -> None:
    """For a child. Its standard input closes when the parent is gone, even after kill -9."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=watch, name="parent", daemon=True).start()
