import shutil
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest
import requests

from tableside import network
from tableside.settings import Settings
from tests.support import Player, Server, expect, require, tableside, wait_until


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_serve_says_where_it_is_and_stops_whole_with_a_poll_parked(tmp_path, how):
    with Server(tmp_path / "data") as server, ThreadPoolExecutor(1) as pool:
        ala = Player(server.url, "Ala")
        table = ala.host("kraby")
        poll = pool.submit(ala.get, f"/tables/{table['id']}", after=99, wait=30)
        metrics = f"{server.url}/metrics"
        wait_until(lambda: "tableside_parked_polls 1" in requests.get(metrics, timeout=10).text)
        children = psutil.Process(server.process.pid).children(recursive=True)

        assert server.stop(how) == 0

        expect(poll.result(), 204)
        wait_until(lambda: not any(map(is_alive, children)), "every child to end", seconds=10)
    assert f"Tableside is at {server.url}" in server.log
    assert "▄▄▄▄▄" in server.log
    assert "Traceback" not in server.log


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("command", ["serve", "api"])
def test_a_taken_port_is_reported_plainly(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        failed = tableside(command, "--host", "127.0.0.1", "--port", port, "--data", tmp_path)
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
        ({"TABLESIDE_TLS_CERT": "cert.pem"}, "needs both --tls-cert and --tls-key"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, setting, complaint):
    failed = tableside("serve", "--host", "127.0.0.1", "--data", tmp_path, env=setting)
    assert failed.returncode == 1
    assert complaint in failed.stderr
    assert "Traceback" not in failed.stderr


def test_serve_speaks_https_when_given_a_certificate(tmp_path):
    require(shutil.which("openssl"), "openssl is not installed")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    with Server(tmp_path / "data", args=["--tls-cert", cert, "--tls-key", key]) as server:
        http = requests.Session()
        http.trust_env, http.verify = False, str(cert)
        assert Player(server.url, "Ala", http=http).host("kraby")["join_url"].startswith("https://127.0.0.1:")


def adapter(name, ip):
    return SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])


@pytest.mark.parametrize(
    ("adapters", "settings", "url", "local_only"),
    [
        (
            {"docker0": "172.17.0.1", "eth1": "169.254.1.1", "wlan0": "10.0.0.7"},
            {},
            "http://10.0.0.7:8420",
            True,
        ),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.1.5"}, {}, "http://192.168.1.5:8420", True),
        ({}, {"TABLESIDE_PORT": "80"}, "http://127.0.0.1:80", True),
        ({"wlan0": "192.168.1.5"}, {"TABLESIDE_HOST": "::1"}, "http://[::1]:8420", True),
        ({}, {"TABLESIDE_PUBLIC_URL": "https://games.example/"}, "https://games.example", False),
    ],
)
def test_the_address_for_phones_comes_from_the_settings_or_the_interfaces(
    monkeypatch, adapters, settings, url, local_only
):
    listed = [adapter(name, ip) for name, ip in {"lo": "127.0.0.1", **adapters}.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: listed)
    address = network.Address.of(Settings.from_environment(settings))
    assert (address.url, address.local_only) == (url, local_only)
