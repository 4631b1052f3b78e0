"""The units are real, and the commands that would install them are stand-ins."""

import plistlib
import shutil
import subprocess
import sys

import pytest

from tableside.cli import service_managers
from tests.support import command, require
from tests.support.tailscale import stand_in

ODD = 'my "games" 100% $HOME \\ żółw'


@pytest.fixture
def service(tmp_path):
    for name in ("systemctl", "loginctl", "launchctl"):
        stand_in(tmp_path, name, f'echo {name} "$@" >> {tmp_path}/calls')
    home = {"HOME": tmp_path, "XDG_CONFIG_HOME": tmp_path / ".config", "PATH": tmp_path}
    return lambda *args, **env: command("service", *args, env=home | env)


@pytest.fixture(autouse=True)
def not_under_sudo(monkeypatch):
    monkeypatch.delenv("SUDO_USER", raising=False)


def calls(folder):
    return (folder / "calls").read_text().splitlines()


def test_systemd_itself_reads_the_unit_as_it_was_meant(service, tmp_path):
    analyze = require(shutil.which("systemd-analyze"), "systemd is not installed")
    printed = service("install", "--print", "--data", tmp_path / ODD, "--port", 9000, TABLESIDE_NOTE=ODD)
    (unit := tmp_path / "tableside.service").write_text(printed.stdout)

    def verify(level):
        env = {"XDG_RUNTIME_DIR": str(tmp_path), "HOME": str(tmp_path), "SYSTEMD_LOG_LEVEL": level}
        return subprocess.run([analyze, "--user", "verify", unit], env=env, capture_output=True, text=True)

    assert (verify("warning").returncode, "tableside.service" in verify("warning").stderr) == (0, False)
    understood = verify("debug").stdout
    assert f"Environment: TABLESIDE_NOTE={ODD}\n" in understood
    assert f"{sys.executable} -P -m tableside serve --data " in understood
    assert '100% \\$\\$HOME \\\\ żółw" --port 9000' in understood
    assert not (tmp_path / "calls").exists()


def test_it_is_installed_for_the_user_and_removed_again(service, tmp_path):
    unit = tmp_path / ".config/systemd/user/tableside.service"
    assert service("status").returncode == 1

    installed = service("install", "--data", tmp_path / "data")

    assert "starts whenever this machine does" in installed.stdout
    assert unit.stat().st_mode & 0o777 == 0o600
    assert calls(tmp_path)[-3:] == [
        "systemctl --user enable tableside.service",
        "loginctl --no-ask-password enable-linger",
        "systemctl --user restart tableside.service",
    ]
    assert service("status").stdout.startswith("The service is running.")
    assert [service("uninstall").returncode for _ in range(2)] == [0, 0]
    assert calls(tmp_path)[-1] == "systemctl --user disable --now tableside.service"
    assert not unit.exists()


def test_what_the_system_does_not_allow_is_said(service, tmp_path):
    stand_in(tmp_path, "systemctl", "echo 'Failed to connect to bus' >&2; exit 1")
    failed = service("install")
    assert (failed.returncode, "Failed to connect to bus" in failed.stderr) == (1, True)
    assert not (tmp_path / ".config").exists()

    stand_in(tmp_path, "systemctl", 'test "$2" != is-active')
    stand_in(tmp_path, "loginctl", "exit 1")
    assert "sudo loginctl enable-linger" in service("install").stdout
    assert service("status").stdout.startswith("The service is installed, but not running.")


def test_a_mac_gets_a_launch_agent(service, tmp_path, monkeypatch):
    monkeypatch.setattr(service_managers, "of_this_machine", service_managers.Launchd)
    stand_in(tmp_path, "launchctl", f'echo "$1" >> {tmp_path}/calls; test "${{2##*/}}$1" != tablesideprint')
    stand_in(tmp_path, "tailscale", "")

    assert service("install", "--share", "--data", tmp_path / ODD).returncode == 0

    agent = plistlib.loads((tmp_path / "Library/LaunchAgents/tableside.plist").read_bytes())
    assert agent["ProgramArguments"][-4:] == ["serve", "--data", str(tmp_path / ODD), "--share"]
    assert (agent["RunAtLoad"], agent["KeepAlive"]) == (True, True)
    assert agent["EnvironmentVariables"]["PATH"] == str(tmp_path)
    assert calls(tmp_path)[-1] == "bootstrap"
