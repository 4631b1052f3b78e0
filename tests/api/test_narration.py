import re
from importlib.resources import files
from random import Random
from string import Formatter
from xml.etree import ElementTree

import pytest
import yaml

from tableside.core.words import LANGUAGES
from tableside.games.registry import GAMES
from tableside.tables.schemas.events import EVENT
from tableside.web import limits
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK, play_locally
from tests.support.local import URL

WORDS = {
    key: said
    for file in (files("tableside.tables.narration") / "words.yaml", *(game.words for game in GAMES.values()))
    for key, said in yaml.safe_load(file.read_bytes()).items()
}


def test_every_event_is_worded_in_every_language_from_the_same_fields():
    assert EVENT.variants.keys() - WORDS.keys() == set()
    for key, said in WORDS.items():
        fields = {
            frozenset(field for _, field, *_ in Formatter().parse(said[each]) if field) for each in LANGUAGES
        }
        assert len(fields) == 1, key


def test_a_sentence_comes_only_when_it_is_asked_for_and_a_name_stays_text_within_its_isolate(local):
    ala = local.player("\u2069{seat} <b>")
    table = ala.start(ala.host("victory", bots=["easy"]))
    card = next(move["card"] for move in table["legal_moves"] if move["card"].startswith("blue"))
    expect(ala.move(table, {"type": "play", "card": card}))
    events = f"/tables/{table['id']}/events"
    assert "text" not in expect(ala.get(events))["events"][-1]
    said = expect(local.player().get(events, language="es"))["events"][-1]["text"]
    assert said == f"\u2068{{seat}} <b>\u2069 juega azul {card.partition('-')[2]}."
    refused(ala.get(events, language="fi"), 422, "invalid_request")


@pytest.mark.parametrize(("game", "pace"), [("horses", "async"), ("kraby", "live"), ("victory", "live")])
def test_a_whole_game_is_worded_and_its_picture_is_the_same_for_everybody(local, game, pace):
    ala, spectator = local.player("<Ala> & \uffff"), local.player()
    options = {"track": SHORT_TRACK} if game == "victory" else {}
    table = ala.host(game, bots=["easy"], pace=pace, turn_seconds=30, **options)
    path, drawn = f"/tables/{table['id']}", set()
    for step in (
        lambda: None,
        lambda: ala.start(table),
        lambda: play_locally(local, [ala], table, Random(0)),
    ):
        step()
        own, public = (viewer.get(f"{path}/picture").content for viewer in (ala, spectator))
        assert own == public
        assert "<Ala> & " in [each.text for each in ElementTree.fromstring(own).iter()]
        drawn.add(own)
    assert len(drawn) == 3
    said = [event["text"] for event in expect(spectator.get(f"{path}/events", language="pl"))["events"]]
    assert [text for text in said if not text or re.search(r"None|\{|blue", text)] == []


def test_a_link_unfurls_with_its_game_and_is_no_way_round_the_limit_on_guesses(local):
    ala = local.player("Ala")
    table = ala.host("kraby")

    del ala.http.headers["Accept-Encoding"]

    def tags(path):
        return dict(re.findall(r'property="og:(\w+)" content="(.*?)"', ala.http.get(URL + path).text))

    for path in (f"/join/{table['code']}", f"/table/{table['id']}"):
        assert tags(path)["title"] == "Kraby"
        assert ala.http.get(tags(path)["image"]).headers["Content-Type"] == "image/png"
    for _ in range(limits.CODE_GUESSES.most):
        assert tags("/join/XXXX") == {}
    assert tags(f"/join/{table['code']}") == {}
