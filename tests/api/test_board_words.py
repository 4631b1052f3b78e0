"""`words=`, from which the app draws a game that it was not built with. Victory stands in for one."""

import json
import re
from dataclasses import replace

import pytest

from tableside.games.registry import GAMES
from tests.rooms.club import Club
from tests.support import expect, refused
from tests.support.local import URL


@pytest.fixture
def installed(monkeypatch):
    def install(**changes):
        monkeypatch.setitem(GAMES, "victory", replace(GAMES["victory"], in_app=False, **changes))

    return install


@pytest.fixture
def playing(local):
    ala, bo = local.players("Ala", "Bo")
    return ala, ala.start(ala.host("victory", guests=[bo]))


def told(player, path, **query):
    return [item for item in expect(player.get(f"{path}/feed", **query))["items"] if item["type"] == "table"]


def test_a_built_in_game_is_sent_no_words(playing):
    ala, table = playing
    path = f"/tables/{table['id']}"
    assert told(ala, path, words="pl") == told(ala, path)


def test_the_words_are_those_of_the_text(playing, installed):
    installed()
    ala, table = playing
    words = ala.look(table, words="pl")["words"]
    text = expect(ala.get(f"/tables/{table['id']}/text", language="pl"))
    assert [fact["rows"][0][0] for fact in words["facts"]] == text["position"].splitlines()[2:-1]
    assert words["labels"] == [move["label"] for move in text["moves"]]
    assert [fact["rows"][0][0][:10] for fact in words["facts"] if fact["own"]] == ["Twoja ręka"]


@pytest.mark.parametrize("changes", [{}, {"position": None}])
def test_the_cover_and_the_log_hold_only_what_a_spectator_is_told(local, playing, installed, changes):
    installed(**changes)
    ala, table = playing
    [mine], [public] = (told(each, f"/tables/{table['id']}", words="en") for each in (ala, local.player()))
    seen = public["table"]
    assert mine["table"]["words"]["covered"] == {"state": seen["state"], "facts": seen["words"]["facts"]}
    assert mine["events"] == public["events"]
    cards = [card.replace("-", ".") for card in table["state"]["hand"] if "-" in card]
    secret = re.compile(rf"\b({'|'.join(cards)})\b")
    assert secret.search(json.dumps(mine["table"]["words"]["facts"]))
    assert not secret.search(json.dumps(public))


def test_a_position_that_raises_leaves_the_rooms_feed_going(local, installed):
    installed(position=lambda *_: 1 / 0)
    club = Club(local.players("Ala", "Bo"))
    club.deal("victory")
    [table] = club.start()
    refused(club.host.get(f"/tables/{table['id']}", words="en"), 500, "internal_error")
    items = expect(club.host.get(f"{club.path}/feed", tables="true", words="en"))["items"]
    assert "room" in [item["type"] for item in items]
    assert "table" not in [item["type"] for item in items]


def test_a_link_to_a_game_without_a_cover_shows_the_apps_icon(playing, installed):
    installed()
    ala, table = playing
    page = ala.http.get(f"{URL}/table/{table['id']}", headers={"Accept-Encoding": "identity"})
    assert f'content="{URL}/icons/icon-512.png"' in page.text
