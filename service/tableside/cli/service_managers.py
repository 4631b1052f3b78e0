"""systemd and launchd, each of which runs a command for one user without root."""

import getpass
import os
import plistlib
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import click
import platformdirs

RESTART_SECONDS = 5


class Systemd:
    name = "tableside.service"
    log = "journalctl --user-unit tableside"

    @property
    def file(self) -> Path:
        return platformdirs.user_config_path("systemd") / "user" / self.name

    def unit(self, command: Sequence[str], environment: Mapping[str, str]) -> str:
        program, *arguments = map(_quoted, command)
        lines = [
            "[Unit]",
            "Description=Tableside",
            # It keeps trying, as the network or a disk may come up later than it does.
            "StartLimitIntervalSec=0",
            "",
            "[Service]",
            f"ExecStart={program} {' '.join(arguments).replace('$', '$$')}",
            *(f"Environment={_quoted(f'{name}={value}')}" for name, value in environment.items()),
            "Restart=always",
            f"RestartSec={RESTART_SECONDS}",
            # `serve` stops its own children, and then leaves the store whole.
            "KillMode=mixed",
            "",
            "[Install]",
            "WantedBy=default.target",
        ]
        return "\n".join(lines) + "\n"

    def require_present(self) -> None:
        _require("systemctl", "--user", "daemon-reload")

    def enable(self) -> str:
        """Returns when it will run."""
        _require("systemctl", "--user", "daemon-reload")
        _require("systemctl", "--user", "enable", self.name)
        if _run("loginctl", "--no-ask-password", "enable-linger").returncode == 0:
            return "It starts whenever this machine does."
        return (
            "It starts when you log in. For it to start with the machine, run this once: "
            f"sudo loginctl enable-linger {getpass.getuser()}"
        )

    def disable(self) -> None:
        _require("systemctl", "--user", "disable", "--now", self.name)

    def restart(self) -> None:
        _require("systemctl", "--user", "restart", self.name)

    def stop(self) -> None:
        _require("systemctl", "--user", "stop", self.name)

    def is_running(self) -> bool:
        return _run("systemctl", "--user", "is-active", self.name).returncode == 0


class Launchd:
    name = "tableside"

    @property
    def file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{self.name}.plist"

    @property
    def log(self) -> str:
        return str(Path.home() / "Library" / "Logs" / f"{self.name}.log")

    @property
    def _session(self) -> str:
        return f"gui/{os.getuid()}"

    def unit(self, command: Sequence[str], environment: Mapping[str, str]) -> str:
        agent = {
            "Label": self.name,
            "ProgramArguments": list(command),
            "EnvironmentVariables": dict(environment),
            "RunAtLoad": True,
            "KeepAlive": True,
            "ThrottleInterval": RESTART_SECONDS,
            # Otherwise macOS throttles the server as background work.
            "ProcessType": "Interactive",
            "StandardOutPath": self.log,
            "StandardErrorPath": self.log,
        }
        return plistlib.dumps(agent).decode()

    def require_present(self) -> None:
        _require("launchctl", "print", self._session)

    def enable(self) -> str:
        _require("launchctl", "enable", f"{self._session}/{self.name}")
        return "It starts whenever you log in to this Mac."

    def disable(self) -> None:
        self.stop()

    def restart(self) -> None:
        self.stop()
        _require("launchctl", "bootstrap", self._session, str(self.file))

    def stop(self) -> None:
        if self._is_loaded():
            _require("launchctl", "bootout", f"{self._session}/{self.name}")
            # `bootout` returns before the server has ended, and until then it cannot be loaded again.
            give_up_at = time.monotonic() + RESTART_SECONDS
            while self._is_loaded() and time.monotonic() < give_up_at:
                time.sleep(0.1)

    def _is_loaded(self) -> bool:
        return _run("launchctl", "print", f"{self._session}/{self.name}").returncode == 0

    def is_running(self) -> bool:
        return "state = running" in _run("launchctl", "print", f"{self._session}/{self.name}").stdout


def of_this_machine() -> Systemd | Launchd:
    return Launchd() if sys.platform == "darwin" else Systemd()


def _quoted(word: str) -> str:
    """As systemd.syntax(7) reads it."""
    if word and all(letter.isalnum() or letter in "/._-=:" for letter in word):
        return word
    escaped = word.translate(str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "%": "%%"}))
    return f'"{escaped}"'


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    except OSError as error:
        return subprocess.CompletedProcess(command, 1, "", str(error.strerror))


def _require(*command: str) -> None:
    if (done := _run(*command)).returncode:
        raise click.ClickException(
            f"`{' '.join(command)}` failed: {done.stderr.strip()}\n"
            "This needs systemd or launchd, and a login of your own. Where there is neither, have the system "
            "run the command that `tableside service install --print` shows."
        )
