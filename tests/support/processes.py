"""Real `tableside` processes, on 127.0.0.1."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import requests

from tests.support.needs import takes_long

COMMAND = [sys.executable, "-m", "tableside"]


def environment(settings=None):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("TABLESIDE_")}
    return {**clean, "TABLESIDE_RATE_LIMITS": "off", **{k: str(v) for k, v in (settings or {}).items()}}


def tableside(*args, env=None, timeout=120):
    """Runs a command to its end."""
    takes_long("it starts a command")
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(command, env=environment(env), capture_output=True, text=True, timeout=timeout)


def free_port():
    """From below the ports that clients are given, so that none takes it while a server restarts."""
    while True:
        port = random.SystemRandom().randrange(11_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def wait_until(condition, what="a condition", seconds=60):
    """Returns the first true value of `condition`."""
    give_up_at = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up_at, f"Waited {seconds} s in vain for {what}"
        time.sleep(0.05)
    return value


class Process:
    """A long-running command, with its output in a file."""

    is_shared = False

    def __init__(self, args, log_path, env=None, command=COMMAND):
        self._command = [*map(str, command), *map(str, args)]
        self.env = dict(env or {})
        self.log_path = Path(log_path)
        self.process = None

    def start(self):
        if not self.is_shared:
            takes_long("it starts a service of its own")
        self.log_path.parent.mkdir(parents=True, exist_ok=True)
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                env=environment(self.env),
                cwd=self.log_path.parent,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def stop(self, how=signal.SIGTERM):
        """Signals the process group, as a terminal does, and returns the exit code."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)
        return self.process.wait(30)

    @property
    def log(self):
        return self.log_path.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Server(Process):
    """`tableside serve`, or with part="api" the API alone. A restart keeps the port and the data."""

    def __init__(self, data_dir, env=None, args=(), part="serve", command=COMMAND):
        self.data_dir = Path(data_dir)
        self.port = free_port()
        args = list(map(str, args))
        self.url = f"{'https' if '--tls-cert' in args else 'http'}://127.0.0.1:{self.port}"
        self._trust = args[args.index("--tls-cert") + 1] if "--tls-cert" in args else True
        self._probe = "/readyz" if part == "serve" else "/healthz"
        flags = ["--host", "127.0.0.1", "--port", self.port, "--data", self.data_dir, *args]
        super().__init__(
            [part, *flags], self.data_dir.with_name(f"{self.data_dir.name}-{self.port}.log"), env, command
        )

    def start(self):
        super().start()
        try:
            wait_until(self._is_ready, "the server to be ready")
        except AssertionError:
            self.stop()
            raise
        return self

    def _is_ready(self):
        assert self.process.poll() is None, f"The server exited:\n{self.log}"
        try:
            return requests.get(self.url + self._probe, timeout=5, verify=self._trust).ok
        except requests.RequestException:
            return False
