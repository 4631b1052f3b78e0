import shutil
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice

import psutil
import pytest
import requests

from tests.feeds.following import STREAM
from tests.support import Player, Server, api_alone, command, expect, require, wait_until


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_serve_says_where_it_is_and_stops_whole_with_a_poll_parked(tmp_path, how):
    (scratch := tmp_path / "scratch").mkdir()
    without_time_zones = {"PYTHONTZPATH": "", "TMPDIR": scratch}
    with Server(tmp_path / "data", without_time_zones) as server, ThreadPoolExecutor(1) as pool:
        ala = Player(server.url, "Ala")
        table = ala.host("kraby")
        poll = pool.submit(ala.get, f"/tables/{table['id']}", after=table["version"], wait=30)
        metrics = f"{server.url}/metrics"
        wait_until(lambda: "tableside_parked_polls 1" in requests.get(metrics, timeout=10).text)
        children = psutil.Process(server.process.pid).children(recursive=True)
        [master] = [child for child in psutil.Process(server.process.pid).children() if child.name() == "api"]
        assert master.num_threads() == 1, "on macOS, the fork of a process with a thread can crash"

        assert server.stop(how) == 0

        expect(poll.result(), 204)
        wait_until(lambda: not any(map(is_alive, children)), "every child to end", seconds=10)
    assert f"Tableside is at {server.url}" in server.log
    assert f"Games are kept in the folder {server.data_dir}\n" in server.log
    assert names_in_a_copy_of(server) == ["Ala"]
    assert list(scratch.iterdir()) == []
    assert "▄▄▄▄▄" in server.log
    assert "Traceback" not in server.log


def names_in_a_copy_of(server):
    """Of the store's own file alone."""
    copy = shutil.copy(server.data_dir / "tableside.db", server.data_dir.parent)
    with closing(sqlite3.connect(copy)) as store:
        return [name for (name,) in store.execute("SELECT name FROM players")]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("part", ["serve", "api"])
def test_a_taken_port_is_reported_plainly(tmp_path, part):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        failed = command(part, "--host", "127.0.0.1", "--port", port, "--data", tmp_path)
    assert failed.returncode == 1
    assert failed.stderr.startswith(f"Error: Port {port} is already in use.")


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        (
            {"TABLESIDE_RATE_LIMITS": "maybe"},
            "TABLESIDE_RATE_LIMITS is 'maybe', but must be one of: on, off.",
        ),
        ({"TABLESIDE_PORT": "eighty"}, "TABLESIDE_PORT is 'eighty'"),
        ({"TABLESIDE_PUBLIC_URL": "games.example"}, "TABLESIDE_PUBLIC_URL must be a URL"),
        ({"TABLESIDE_PUBLIC_URL": "https://games.example/?a"}, "with no ? or #"),
        ({"TABLESIDE_PUBLIC_URL": "https:games.example"}, "must be a URL with a host"),
        ({"TABLESIDE_TLS_CERT": "cert.pem"}, "needs both --tls-cert and --tls-key"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, setting, complaint):
    failed = command("serve", "--host", "127.0.0.1", "--data", tmp_path, env=setting)
    assert failed.returncode == 1
    assert complaint in failed.stderr


def test_the_api_speaks_https_when_given_a_certificate(tmp_path):
    require(shutil.which("openssl"), "openssl is not installed")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    with api_alone(tmp_path / "data", args=["--tls-cert", cert, "--tls-key", key]) as server:
        http = requests.Session()
        http.trust_env, http.verify = False, str(cert)
        ala = Player(server.url, "Ala", http=http)
        with ala.request("GET", "/me/feed?wait=60&ping=2", headers=STREAM, stream=True) as stream:
            assert list(islice(stream.iter_content(None), 2)) == [b": ping\n\n"] * 2
        assert ala.host("kraby")["join_url"].startswith("https://127.0.0.1:")
    assert names_in_a_copy_of(server) == ["Ala"]
