"""Keeps child processes running, and leaves none behind.

Children are forked, so that they share the memory of what their parent has imported. The parent must
therefore start no thread and hold no connection to the store.
"""

import fcntl
import gc
import logging
import multiprocessing
import os
import select
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import click

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
MOST_SILENT_LOOKS = 6
"""Looks are counted rather than seconds, so that a machine that has slept restarts nobody."""
RESTART_SECONDS = 1.0
GRACE_SECONDS = 1.5
"""Work that is cut short comes due again, so a quick stop loses nothing."""
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

# The system's own libraries start threads on macOS, so a fork can crash there.
_PROCESSES: Any = multiprocessing.get_context("spawn" if sys.platform == "darwin" else "fork")
_LIFELINE = 0
"""A child's standard input is a socket. It closes when the parent is gone, even after kill -9."""
_parents_ends: set[socket.socket] = set()


class Child:
    """Runs a function in a process group of its own, which Ctrl-C reaches only through its parent."""

    def __init__(
        self, name: str, run: Callable[..., object], *args: object, pause_seconds: float = RESTART_SECONDS
    ) -> None:
        self.name = name
        self._pause_seconds = pause_seconds
        self._work = (run, *args)
        self._process: BaseProcess | None = None
        self._started_at = -pause_seconds
        self._silent_looks: int | None = None

    def run_once(self) -> int:
        """Returns its exit code."""
        process = self._start()
        try:
            process.join()
            return process.exitcode or 0
        finally:
            self.kill()

    def fails_within(self, seconds: float) -> bool:
        """Starts it, and leaves it running."""
        process = self._start()
        process.join(seconds)
        return bool(process.exitcode)

    def keep_running(self) -> None:
        if self._process and (code := self._process.exitcode) is not None:
            log.error("A child died, and is restarted", extra={"fields": {"child": self.name, "exit": code}})
            self.kill()
        if self._process is None and time.monotonic() - self._started_at >= self._pause_seconds:
            self._start()

    def _start(self) -> BaseProcess:
        self._started_at, self._silent_looks = time.monotonic(), None
        self._lifeline, its_end = socket.socketpair()
        _parents_ends.add(self._lifeline)
        # A collection writes to each object that it looks at, and so would copy the pages that are shared.
        gc.freeze()
        with its_end:
            process: BaseProcess = _PROCESSES.Process(target=_live, args=(self.name, its_end, *self._work))
            process.start()
        self._process = process
        return process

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
        if (process := self._process) and process.pid:
            process.join(max(0, not_before - time.monotonic()))
            process.kill()  # A child that has only just started has no process group of its own yet.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.join()
            process.close()
            _parents_ends.remove(self._lifeline)
            self._lifeline.close()
            self._process = None


def supervise(children: Sequence[Child], each_second: Callable[[], None] = lambda: None) -> None:
    """Runs until SIGINT, SIGTERM or SIGHUP."""
    signals: list[int] = []
    for number in _heeded_signals():
        signal.signal(number, lambda received, _: signals.append(received))
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signalled, wakeup = os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup)
    look_at = 0.0
    with _stopping(children):
        while not signals:
            if time.monotonic() >= look_at:
                look_at = time.monotonic() + LOOK_SECONDS
                for child in children:
                    child.look_for_life()
                each_second()
            for child in children:
                child.keep_running()
            if select.select([signalled], [], [], max(0, look_at - time.monotonic()))[0]:
                os.read(signalled, 4096)


def _heeded_signals() -> list[signal.Signals]:
    """nohup keeps its promise."""
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    return [number for number in STOP_SIGNALS if not (under_nohup and number == signal.SIGHUP)]


@contextmanager
def _stopping(children: Sequence[Child]) -> Iterator[None]:
    # Celery's pool makes a temporary folder, and a quick stop leaves it behind.
    with tempfile.TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True) as scratch:
        os.environ["TMPDIR"] = tempfile.tempdir = scratch
        try:
            yield
        finally:
            for child in children:
                child.ask_to_stop()
            grace_ends = time.monotonic() + GRACE_SECONDS
            for child in children:
                child.kill(not_before=grace_ends)


def _live(name: str, lifeline: socket.socket, run: Callable[..., object], *args: object) -> None:
    """All of a child's life. It begins by letting go of what is its parent's."""
    signal.set_wakeup_fd(-1)
    for number in (*_heeded_signals(), signal.SIGCHLD):
        signal.signal(number, signal.SIG_DFL)
    # Not a session of its own: Linux shares the CPU out by session, which would undo `nice`.
    os.setpgid(0, 0)
    for end in _parents_ends:
        end.close()
    with lifeline:
        os.dup2(lifeline.fileno(), _LIFELINE)
    _die_with_parent()
    if sys.platform == "linux":  # Forks have their parent's command line. This names them in `top`.
        with suppress(OSError):
            Path("/proc/self/comm").write_text(name)
    try:
        run(*args)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)


def _die_with_parent() -> None:
    """A signal tells of the parent's end. A thread would not do, since the child may fork in turn."""

    def look(*_: object) -> None:
        # The parent writes nothing, so only its end makes this readable.
        if select.select([_LIFELINE], [], [], 0)[0]:
            os.killpg(0, signal.SIGKILL)

    signal.signal(signal.SIGIO, look)
    fcntl.fcntl(_LIFELINE, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(_LIFELINE, fcntl.F_SETFL, fcntl.fcntl(_LIFELINE, fcntl.F_GETFL) | os.O_ASYNC)
    look()


def show_life() -> None:
    """For a child, each second."""
    os.write(_LIFELINE, b".")
