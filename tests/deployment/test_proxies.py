"""Tableside under a path, behind real proxies."""

import re
from urllib.parse import urljoin

import pytest
import requests
from werkzeug.test import Client
from werkzeug.wrappers import Request, Response

from tableside.network.base_path import under_base_path
from tableside.settings import Settings
from tests.deployment.steps import against_a_bot, play_a_round
from tests.support import Player
from tests.support.proxies import Caddy, Nginx, behind


def get(url):
    return requests.get(url, timeout=30)


def assert_serves_under_its_path(proxy, public_url):
    ala = Player(proxy.url, "Ala")
    assert play_a_round(ala, against_a_bot(ala))["join_url"].startswith(f"{public_url}/join/")
    assert get(proxy.url).url == f"{proxy.url}/"
    for path in ("/", "/join/ABCD", "/sw.js", "/games/kraby/cover.png", "/docs", "/readyz"):
        assert get(proxy.url + path).status_code == 200, path
    assert get(f"{proxy.url}/metrics").status_code == 404
    assert get(f"{proxy.origin}/sw.js").status_code == 404


def test_a_game_is_played_under_a_path_whether_the_proxy_strips_it_or_not(tmp_path):
    # The app has a folder of this name, so a stripped request may look like one that is not.
    with behind(Caddy, tmp_path / "data", "/games") as caddy:
        assert_serves_under_its_path(caddy, caddy.url)
        for strip in (False, True):
            with Nginx(caddy.server, "/games", strip) as nginx:
                assert_serves_under_its_path(nginx, caddy.url)

        docs = f"{caddy.url}/docs"
        for link in set(re.findall(r'(?:href|src)="([^#:"]+)"', get(docs).text)):
            assert get(urljoin(docs, link)).status_code == 200, link
        assert get(f"{caddy.url}/openapi.json").json()["servers"][0]["url"] == "/games"


@pytest.mark.parametrize("kind", [Caddy, Nginx])
def test_the_same_settings_serve_the_root_of_a_site(server, kind):
    with kind(server) as proxy:
        assert Player(proxy.url, "Ala").token
        assert get(f"{proxy.url}/metrics").status_code == 404


@pytest.mark.parametrize(
    ("base", "asked", "script", "path"),
    [
        ("/", "/app.js", "", "/app.js"),
        ("/a/b/", "/a/b/app.js", "/a/b", "/app.js"),
        ("/a/b/", "/app.js", "/a/b", "/app.js"),
        ("/tab", "/table/1", "/tab", "/table/1"),
        ("/gry planszowe/żółw", "/gry%20planszowe/%C5%BC%C3%B3%C5%82w/", "/gry planszowe/żółw", "/"),
        ("/my%20games", "/my%20games/tv/1", "/my games", "/tv/1"),
    ],
)
def test_the_path_of_the_public_url_is_taken_off_once(base, asked, script, path):
    @Request.application
    def echo(request):
        return Response(f"{request.root_path}|{request.path}")

    settings = Settings.from_environment({"TABLESIDE_PUBLIC_URL": f"https://games.example{base}"})

    assert Client(under_base_path(echo, settings)).get(asked).text == f"{script}|{path}"
