"""Play in words."""

import re
from random import Random

import pytest

from tableside.core.clock import SECOND
from tableside.core.moments import timestamp
from tableside.core.words import LANGUAGES
from tableside.games.registry import GAMES
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK


def text(player, table, **query):
    return expect(player.get(f"/tables/{table['id']}/text", **query))


@pytest.mark.parametrize(("game", "language"), [("horses", "sv"), ("kraby", "pl"), ("victory", "es")])
def test_a_game_is_played_by_its_labels_in_any_language_and_case(local, game, language):
    ala, rng = local.player("Ala"), Random(0)
    table = ala.start(ala.host(game, bots=["easy"], **({"track": SHORT_TRACK} if game == "victory" else {})))
    made = []
    while len(made) < 12:
        local.advance(SECOND)
        shown, view = text(ala, table, language=language), ala.look(table)
        labels = [each["label"] for each in shown["moves"]]
        assert [each["move"] for each in shown["moves"]] == view["legal_moves"]
        assert len(set(labels)) == len(labels)
        assert "{" not in shown["position"]
        if labels and (view["state"].get("reveal_at") or "") <= timestamp(local.now):
            chosen = rng.choice(shown["moves"])
            expect(ala.move(table, chosen["label"].upper(), version=shown["version"]))
            made.append(chosen["move"]["type"])
    own = [GAMES[game].rules.move_of(event) for event in ala.events(table) if event.get("by") == "player"]
    assert [move["type"] for move in own] == made


def test_the_position_has_the_viewers_hand_and_nobody_elses(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo]))
    hands = {
        player: {card.replace("-", " ") for card in player.look(table)["state"]["hand"]}
        for player in (ala, bo)
    }
    for player, hand in (*hands.items(), (local.player(), set())):
        cards = re.findall(r"(?:blue|green|orange|purple|red|yellow) \d+", text(player, table)["position"])
        assert set(cards) == hand - {"victory"}


def test_a_label_is_forgiven_what_leaves_no_doubt_and_an_unknown_one_lists_some(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.host("kraby", guests=[bo])
    refused(ala.move(table, "pass"), 409, "not_playing")
    colour = ala.start(table)["state"]["hand"][0]
    refused(bo.move(table, "pass"), 409, "not_your_turn")
    problem = refused(ala.move(table, f"slide {colour} left 0"), 422, "invalid_request")
    assert f"slide {colour} left 4" in problem["detail"]
    refused(ala.move(table, f"slide {colour} left 4", version=1), 409, "stale_version")

    moved = expect(ala.move(table, f" Slide left-4, {colour}.\n"))

    assert moved["state"]["last_slide"] == {"seat": 0, "side": "left", "line": 4, "cell": [4, 3]}


def test_a_feed_gives_the_sentences_of_events_and_a_slide_says_its_line(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("kraby", guests=[bo]))
    colour = table["state"]["hand"][0]
    expect(ala.move(table, f"slide {colour} top 4"))
    path = f"/tables/{table['id']}"
    for reader in (bo, local.player()):
        for language in ("pl", "en"):
            told = expect(reader.get(f"{path}/feed", language=language))["items"][0]["events"]
            assert told == expect(reader.get(f"{path}/events", language=language))["events"]
        assert told[-2]["text"].endswith(f"slides a tile in from the top, line 4: {colour}.")
    assert "text" not in expect(bo.get(f"{path}/feed"))["items"][0]["events"][0]


def test_turn_changes_with_a_new_turn_and_not_within_one(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("kraby", guests=[bo]))
    slid = expect(ala.move(table, table["legal_moves"][0]))
    assert table["turn"] == slid["turn"] != expect(ala.move(table, "pass"))["turn"]


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_come_in_every_language(local, game):
    answers = [local.player().get(f"/games/{game}/rules", language=language) for language in LANGUAGES]
    assert {answer.headers["Content-Type"] for answer in answers} == {"text/markdown; charset=utf-8"}
    assert len({answer.content for answer in answers}) == len(LANGUAGES)
    refused(local.player().get("/games/chess/rules"), 404, "not_found")


def test_each_game_says_what_it_can(local):
    assert {game["id"]: game["can"] for game in expect(local.player().get("/games"))["games"]} == {
        "horses": ["handicaps", "race", "review", "lesson"],
        "kraby": ["hints", "takebacks", "review", "lesson"],
        "victory": ["hints", "takebacks", "review", "lesson"],
    }
