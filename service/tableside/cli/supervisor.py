"""Keeps child processes running, and leaves none behind."""

import fcntl
import gc
import logging
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
MOST_SILENT_LOOKS = 6
"""Looks are counted rather than seconds, so that a machine that has slept restarts nobody."""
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
        self._silent_looks: int | None = None

    def keep_running(self) -> None:
        if self._process and (code := self._process.poll()) is not None:
            log.error("A child died, and is restarted", extra={"fields": {"child": self.name, "exit": code}})
            self.kill()
        if self._process is None and time.monotonic() - self._started_at >= RESTART_SECONDS:
            self._start()

    def _start(self) -> None:
        self._started_at, self._silent_looks = time.monotonic(), None
        self._lifeline, its_end = socket.socketpair()
        with its_end:
            # Not a session of its own: Linux shares the CPU out by session, which would undo `nice`.
            self._process = subprocess.Popen(
                self._command, stdin=its_end.fileno(), pass_fds=self._keep_fds, process_group=0
            )

    def look_for_life(self) -> None:
        """A child that has once shown life must go on doing so."""
        if self._process is None:
            return
        with suppress(BlockingIOError):
            if self._lifeline.recv(4096, socket.MSG_DONTWAIT):
                self._silent_looks = 0
                return
        if self._silent_looks is not None:
            self._silent_looks += 1
            if self._silent_looks >= MOST_SILENT_LOOKS:
                log.error("A child has stopped, and is restarted", extra={"fields": {"child": self.name}})
                self.kill()

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.terminate()

    def kill(self, not_before: float = 0) -> None:
        if process := self._process:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0, not_before - time.monotonic()))
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            self._lifeline.close()
            self._process = None


def supervise(children: Sequence[Child]) -> None:
    """Runs until SIGINT, SIGTERM or SIGHUP."""
    gc.freeze()  # Or collecting all that was imported would slow the exit.
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup keeps its promise.
            signal.signal(number, lambda received, _: signals.append(received))
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signalled, wakeup = os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup)
    # Celery's pool makes a temporary folder, and a quick stop leaves it behind.
    scratch = tempfile.TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True)
    os.environ["TMPDIR"] = scratch.name
    look_at = 0.0
    try:
        while not signals:
            if time.monotonic() >= look_at:
                look_at = time.monotonic() + LOOK_SECONDS
                for child in children:
                    child.look_for_life()
            for child in children:
                child.keep_running()
            if select.select([signalled], [], [], max(0, look_at - time.monotonic()))[0]:
                os.read(signalled, 4096)
    finally:
        for child in children:
            child.ask_to_stop()
        grace_ends = time.monotonic() + GRACE_SECONDS
        for child in children:
            child.kill(not_before=grace_ends)
        scratch.cleanup()


def die_with_parent() -> None:
    """For a child. Its standard input closes when the parent is gone, even after kill -9.

    A signal tells it so. A thread would not do: on macOS, the fork of a process that has one can crash.
    """
    lifeline = sys.stdin.fileno()

    def look(*_: object) -> None:
        # The parent writes nothing, so only its end makes this readable.
        if select.select([lifeline], [], [], 0)[0]:
            os.killpg(0, signal.SIGKILL)

    signal.signal(signal.SIGIO, look)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, fcntl.fcntl(lifeline, fcntl.F_GETFL) | os.O_ASYNC)
    look()


def show_life() -> None:
    """For a child, each second. Its standard input is a socket, and carries this the other way."""
    os.write(sys.stdin.fileno(), b".")
