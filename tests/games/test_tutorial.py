"""Runs docs/your-game.md and docs/words.md as they stand."""

import os
import re
import subprocess
import sys

import pytest

from tableside import games
from tests.clients.reference import ROOT
from tests.rooms.club import Club
from tests.support import Player, Server, expect, refused
from tests.support.own_game import install_chips

pytestmark = pytest.mark.slow


def example(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[0]


def run(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_whole_game_is_played_from_the_text_in_twenty_lines(server):
    program = example("words.md", "python")
    printed = run(
        [sys.executable, "-c", program],
        env={**os.environ, "TABLESIDE_URL": server.url, "no_proxy": "127.0.0.1"},
    )
    assert len(program.splitlines()) <= 20
    assert printed.splitlines()[-1].startswith("The result: ")


def test_the_public_names_are_those_that_are_listed():
    rows = re.findall(
        r"^\| `tableside.games`: (.*?) \|", (ROOT / "docs/your-game.md").read_text(), re.MULTILINE
    )
    assert sorted(re.findall(r"`(\w+)`", " ".join(rows))) == sorted(games.__all__)


def test_the_tutorials_game_is_in_the_api_its_reference_rooms_and_verify(tmp_path):
    env = install_chips(tmp_path)
    with Server(tmp_path / "data", env=env) as server:
        ala = Player(server.url, "Ala")
        assert expect(ala.get("/games"))["games"][-1] == {
            "id": "chips",
            "name": "Chips",
            "min_players": 2,
            "max_players": 5,
            "can": [],
        }
        assert "pay a chip" in ala.get("/games/chips/rules", language="pl").text
        assert (
            "ChipsRulesTakeMove" in ala.http.get(f"{server.url}/openapi.json").json()["components"]["schemas"]
        )
        club = Club([ala])
        expect(ala.post(f"{club.path}/members", {"bot": "hard"}), 201)
        [table] = club.deal("chips")
        club.start()
        path = f"/tables/{table['id']}"
        refused(ala.move(table, {"type": "take", "twice": True}), 422, "invalid_request")
        while ala.wait_for(table, lambda now: now["legal_moves"] or now["result"])["legal_moves"]:
            shown = expect(ala.get(f"{path}/text", language="pl"))
            assert re.search(r"Chips: \u2068Ala\u2069: \d+$", shown["position"], re.MULTILINE)
            expect(ala.move(table, shown["moves"][-1]["label"]))
        events = expect(ala.get(f"{path}/events", language="pl"))["events"]
        assert all(event["text"] for event in events)
        assert {event["secret"] for event in events if "secret" in event} == {None}
        assert expect(ala.get(f"{path}/review")) == {"decisions": [], "chances": []}
        assert sum(club.points.values()) == 10
        (tmp_path / "record.json").write_bytes(ala.get(f"{path}/record").content)
    run([sys.executable, "-m", "tableside", "verify", tmp_path / "record.json"], env=os.environ | env)
