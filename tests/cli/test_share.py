import json
import signal

import pytest
import requests

from tableside.web.limits import TRANSFER_GUESSES
from tests.deployment.steps import against_a_bot, play_a_round, wait_for_a_window
from tests.support import Player, Server, command, expect, refused, tableside, wait_until
from tests.support.tailscale import CONNECTED, NAME, tailscale, with_a_funnel

LOOPBACK = ("--host", "127.0.0.1", "--port", 0)


def answers(url):
    try:
        return requests.get(f"{url}/healthz", timeout=5).status_code
    except requests.ConnectionError:
        return None


def admitted(url, code):
    made = expect(Player(url).post("/players", {"name": "Ala", "invitation": code}), 201)
    return Player(url, token=made["token"])


def test_a_shared_server_is_reached_by_both_ways_and_trusts_only_the_tunnel(tmp_path):
    path, public = with_a_funnel(tmp_path)
    with Server(tmp_path / "data", {"PATH": path, "TABLESIDE_RATE_LIMITS": "on"}, ["--share"]) as server:
        wait_until(lambda: answers(public) == 200, "the funnel")
        assert f"https://{NAME}" in server.log
        for url in (public, server.url):
            refused(Player(url).post("/players", {"name": "Stranger"}), 403, "invitation_required")
        invitation = json.loads(command("admin", "invite", "--json", "--data", server.data_dir).stdout)
        assert invitation["url"].startswith(f"https://{NAME}/")

        far = admitted(public, invitation["code"])
        table = play_a_round(far, against_a_bot(far))
        assert table["join_url"].startswith(f"https://{NAME}/join/")
        assert far.on_another_connection(server.url).look(table)["join_url"].startswith(server.url)
        assert expect(far.get("/server"))["addresses"][0] == f"https://{NAME}"

        assert requests.get(f"{server.url}/metrics", timeout=10).ok
        for private in ("/metrics", "//metrics", "/%6Detrics", "/metrics?a"):
            assert requests.get(public + private, timeout=10).status_code == 404

        def guess(url, visitor, claimed):
            headers = {"X-Visitor": f"192.0.2.{visitor}", "X-Forwarded-For": f"198.51.100.{claimed}"}
            return Player(url).request("POST", "/transfers", {"code": "A"}, headers=headers).status_code

        wait_for_a_window()
        for url in (public, server.url):
            assert [guess(url, 1, claimed) for claimed in range(TRANSFER_GUESSES.most + 1)][-2:] == [404, 429]
        assert guess(public, 2, 1) == 404

        server.stop()
        assert answers(public) is None
        server.start()
        wait_until(lambda: answers(public) == 200, "the funnel")
        server.stop(signal.SIGKILL)
        wait_until(lambda: answers(public) is None, "the funnel to end")


@pytest.mark.parametrize(
    ("status", "env", "complaint"),
    [
        (CONNECTED, {"PATH": "/nowhere"}, "needs Tailscale, which is not installed"),
        ("echo 'no tailscaled' >&2; exit 1", {}, "Tailscale is not running. Start it"),
        ({"BackendState": "NeedsLogin"}, {}, "Sign in with: tailscale up"),
        ({"BackendState": "Running", "Self": {"DNSName": ""}}, {}, "Turn on MagicDNS"),
        (CONNECTED, {"TABLESIDE_TRUSTED_PROXIES": 1}, "takes the place of a proxy"),
    ],
)
def test_what_is_missing_is_named_and_nothing_starts(tmp_path, status, env, complaint):
    env = {"PATH": tailscale(tmp_path, status), **env}

    failed = command("serve", "--share", *LOOPBACK, "--data", tmp_path / "data", env=env)

    assert (failed.returncode, complaint in failed.stderr) == (1, True), failed.stderr
    assert not (tmp_path / "data").exists()


def test_a_funnel_that_is_refused_stops_the_start_with_tailscales_own_words(tmp_path):
    path = tailscale(tmp_path, funnel="echo 'Access denied' >&2; exit 1")

    failed = tableside("serve", "--share", *LOOPBACK, "--data", tmp_path / "data", env={"PATH": path})

    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.startswith("Access denied\nError: Tailscale would not share")
