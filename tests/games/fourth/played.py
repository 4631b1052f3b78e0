"""What test_fourth_game.py runs, in a process of its own."""

from dataclasses import replace

import pytest

from tableside.app import FEATURES
from tableside.games.registry import GAMES
from tableside.records.record import BadRecord
from tableside.records.verify import verify
from tableside.web.reference.document import document
from tests.games.fourth.pebbles import GAME, RevisedPebbles
from tests.support import expect, refused


def finish(local, player, table):
    while (table := player.look(table))["status"] != "finished":
        expect(player.move(table, {"type": "take", "count": 1}))
        local.advance()
    return expect(player.get(f"/tables/{table['id']}/record"))


def test_it_is_played_through_the_api_against_a_bot(local):
    ala = local.player("Ala")
    assert expect(ala.get("/games"))["games"][-1]["name"] == "Pebbles"
    table = ala.start(ala.host("pebbles", bots=["hard"], heap=2))
    refused(ala.move(table, {"type": "pass"}), 422, "invalid_request")
    expect(ala.move(table, {"type": "pass", "sighing": True}))
    local.advance()
    refused(ala.move(table, {"type": "take", "count": 2}), 422, "too_greedy")
    assert verify(finish(local, ala, table)).result["winners"] == [0]
    assert ala.look(table)["places"] == [1, 2]
    refused(ala.post("/tables", {"game": "kraby", "options": {"heap": 2}}), 422, "invalid_request")


def test_its_option_may_have_the_name_of_victorys(local):
    ala = local.player("Ala")
    assert ala.host("pebbles", track=3)["options"]["track"] == 3
    assert ala.host("victory", track={"goal": 12})["options"]["track"]["victory_squares"] == [3, 6, 9]
    for game, track in (("pebbles", {"goal": 12}), ("victory", 3), ("kraby", 3)):
        refused(ala.post("/tables", {"game": game, "options": {"track": track}}), 422, "invalid_request")
    assert "track" in document(FEATURES)["components"]["schemas"]["NewOptions"]["properties"]


def test_its_pass_stands_beside_krabys(local):
    ala = local.player("Ala")
    table = ala.start(ala.host("kraby", bots=["easy"]))
    expect(ala.move(table, table["legal_moves"][0]))
    expect(ala.move(table, {"type": "pass"}))
    shapes = document(FEATURES)["components"]["schemas"]["Move_pass"]["anyOf"]
    assert [shape["$ref"].rpartition("/")[2] for shape in shapes] == ["PassMove", "SighingPass"]


def test_a_game_keeps_the_rules_that_it_began_with_and_its_record_verifies_by_them(local):
    ala = local.player("Ala")
    begun = ala.start(ala.host("pebbles", bots=["easy"]))
    GAMES["pebbles"] = replace(GAME, rules=RevisedPebbles(), earlier_rules=[GAME.rules])
    later = ala.start(ala.host("pebbles", bots=["easy"]))
    assert [ala.look(table, at=table["version"])["state"]["pebbles"] for table in (begun, later)] == [5, 6]

    old, new = (finish(local, ala, table) for table in (begun, later))
    assert [(record["rules_revision"], verify(record).result["winners"]) for record in (old, new)] == [
        (1, [0]),
        (2, [1]),
    ]
    with pytest.raises(BadRecord, match="rules_revision 1"):
        verify({**old, "rules_revision": 2})
    with pytest.raises(BadRecord, match="this release has 1, 2"):
        verify({**old, "rules_revision": 3})
