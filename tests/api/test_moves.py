import logging

import pytest

from tableside import bots
from tableside.core.clock import MINUTE
from tests.support import Player, api_alone, expect, refused
from tests.support.games import SHORT_TRACK, seconds_of


def test_a_move_is_checked_for_seat_shape_status_version_turn_and_rule_in_that_order(ala, bo, cy):
    table = ala.host("victory", guests=[bo])
    nonsense, early = {"type": "dance"}, {"type": "advance"}
    refused(cy.move(table, nonsense, version=1), 403, "not_seated")
    refused(bo.move(table, nonsense, version=1), 422, "invalid_request")
    refused(bo.move(table, early, version=1), 409, "not_playing")
    table = ala.start(table)
    stale = refused(bo.move(table, early, version=1), 409, "stale_version")
    assert stale["params"] == {"version": table["version"]}
    refused(bo.move(table, early, version=table["version"]), 409, "not_your_turn")
    refused(ala.move(table, early, version=table["version"]), 422, "wrong_phase")
    assert ala.look(table) == table


@pytest.mark.parametrize(
    ("move", "field"),
    [
        (None, "move"),
        ("slide", "move"),
        ({"type": ["slide"]}, "move.type"),
        ({"type": "roll"}, "move.type"),
        ({"type": "pass", "please": True}, "move.please"),
        ({"type": "slide", "colour": "blue", "side": "top"}, "move.line"),
        ({"type": "slide", "colour": "blue", "side": "top", "line": 4.5}, "move.line"),
        ({"type": "claim", "colour": "blue", "hold": 0}, "move.hold"),
    ],
)
def test_a_misshapen_move_is_named(ala, bo, move, field):
    table = ala.start(ala.host("kraby", guests=[bo]))
    assert list(refused(ala.move(table, move), 422, "invalid_request")["errors"]) == [field]


def test_a_broken_rule_is_explained(ala, bo):
    table = ala.start(ala.host("kraby", guests=[bo]))
    problem = refused(ala.move(table, {**table["legal_moves"][0], "line": 0}), 422, "slides_off")
    assert "slide off the board" in problem["detail"]


def test_end_turn_slides_and_passes_in_one_request(ala, bo):
    table = ala.start(ala.host("kraby", guests=[bo]))
    after = expect(ala.move(table, {**table["legal_moves"][0], "end_turn": True}))
    assert after["to_act"] == [1]
    assert [(event["type"], event.get("by")) for event in ala.events(table, table["version"])] == [
        ("tile_slid", "player"),
        ("tiles_drawn", None),
        ("claim_passed", "player"),
    ]


class TestIdempotency:
    def test_a_repeat_gets_the_first_status_and_the_table_as_it_now_stands(self, ala, bo):
        table = ala.start(ala.host("victory", guests=[bo]))
        move = table["legal_moves"][0]
        expect(ala.move(table, move, key="k"))
        expect(bo.move(table, bo.look(table)["legal_moves"][0]))
        now = ala.look(table)
        assert expect(ala.move(table, move, key="k")) == now == ala.look(table)

    def test_a_repeat_that_would_be_legal_again_has_no_effect(self, ala):
        seats = f"/tables/{ala.host('kraby')['id']}/seats"
        first = expect(ala.post(seats, {"bot": "easy"}, key="k"), 201)
        assert expect(ala.post(seats, {"bot": "easy"}, key="k"), 201) == first

    def test_a_repeat_gets_the_table_first_made(self, ala):
        first = expect(ala.post("/tables", {"game": "kraby", "sit": True}, key="k"), 201)
        assert expect(ala.post("/tables", {"sit": True, "game": "kraby"}, key="k"), 201) == first
        assert len(expect(ala.get("/me/tables"))["tables"]) == 1

    def test_a_key_belongs_to_one_request_of_one_player(self, ala, bo):
        table = expect(ala.post("/tables", {"game": "kraby"}, key="k"), 201)
        refused(ala.post("/tables", {"game": "horses"}, key="k"), 422, "idempotency_mismatch")
        refused(ala.post(f"/tables/{table['id']}/seats", {}, key="k"), 422, "idempotency_mismatch")
        assert expect(bo.post("/tables", {"game": "kraby"}, key="k"), 201)["id"] != table["id"]

    def test_a_refusal_uses_no_key_up(self, ala, bo):
        table = ala.start(ala.host("victory", guests=[bo]))
        refused(ala.move(table, {"type": "advance"}, key="k"), 422, "wrong_phase")
        assert expect(ala.move(table, table["legal_moves"][0], key="k"))["to_act"] == [1]

    def test_a_key_is_at_most_128_characters(self, ala):
        expect(ala.post("/tables", {"game": "kraby"}, key="k" * 128), 201)
        refused(ala.post("/tables", {"game": "kraby"}, key="k" * 129), 422, "invalid_request")

    def test_an_acknowledged_move_and_its_key_survive_kill_9(self, tmp_path):
        with api_alone(tmp_path / "data") as server:
            ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
            table = ala.start(ala.host("victory", guests=[bo]))
            moved = expect(ala.move(table, table["legal_moves"][0], key="k"))
            server.stop(9)
            server.start()
            ala = ala.on_another_connection()
            assert ala.look(table) == moved
            assert expect(ala.move(table, table["legal_moves"][0], key="k")) == moved


class TestBots:
    @pytest.mark.parametrize("level", ["easy", "hard"])
    def test_a_bot_takes_at_least_its_delay(self, ala, level):
        table = ala.start(ala.host("kraby", bots=[level], bot_delay_ms=400, bot_think_ms=100), first_seat=1)
        ala.wait_for(table, lambda t: t["version"] > table["version"])
        slid = ala.events(table, table["version"])[0]
        assert slid["by"] == "bot"
        assert round(seconds_of(slid["at"]) - seconds_of(table["waiting_since"]), 3) >= 0.4

    @pytest.mark.parametrize("game", ["horses", "kraby", "victory"])
    @pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: {"type": "cheat"}, lambda *_: None])
    def test_a_failing_bot_is_logged_and_a_legal_move_is_made(self, local, monkeypatch, caplog, game, fault):
        monkeypatch.setattr(bots, "choose", fault)
        ala = local.player("Ala")
        table = ala.start(ala.host(game, bots=["hard"]), first_seat=1)
        with caplog.at_level(logging.ERROR):
            local.advance(1000)
        assert ala.events(table, table["version"])[0]["by"] == "bot"
        assert "A bot failed" in caplog.text

    def test_a_bot_is_shown_only_its_own_hand(self, local, monkeypatch):
        sights, choose = [], bots.choose
        monkeypatch.setattr(bots, "choose", lambda *args: sights.append(args[1]) or choose(*args))
        ala = local.player("Ala")
        ala.start(ala.host("victory", sit=False, bots=["easy", "easy"], track=SHORT_TRACK))
        local.advance(MINUTE)
        deals = [
            (sight, event) for sight in sights for event in sight.events if event["type"] == "cards_dealt"
        ]
        assert deals
        assert all(deal["hands"][1 - sight.seat] is None for sight, deal in deals)


class TestHints:
    @pytest.mark.parametrize("game", ["kraby", "victory"])
    def test_a_hint_is_a_legal_move_with_a_reason_and_changes_nothing(self, ala, bo, game):
        table = ala.start(ala.host(game, guests=[bo], hints=True))
        hint = expect(ala.get(f"/tables/{table['id']}/hint"))
        assert hint["move"] in table["legal_moves"]
        assert hint["reason"].keys() == {"code", "params", "text"}
        assert ala.look(table) == table
        assert bo.look(table)["options"]["hints"]

    def test_a_hint_needs_a_seat_a_turn_and_a_table_that_allows_it(self, ala, bo, cy):
        def ask(player, game, **options):
            table = ala.start(ala.host(game, guests=[bo], **options))
            return player.get(f"/tables/{table['id']}/hint")

        refused(ask(cy, "kraby", hints=True), 403, "not_seated")
        refused(ask(bo, "kraby", hints=True), 409, "not_your_turn")
        refused(ask(ala, "kraby"), 403, "hints_off")
        refused(ask(ala, "horses", hints=True), 403, "hints_off")
