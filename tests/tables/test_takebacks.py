from random import Random

import pytest

from tableside import bots
from tableside.core.clock import DAY, MINUTE
from tableside.core.moments import millis
from tableside.operating import upkeep
from tableside.records.record import BadRecord
from tableside.records.verify import verify
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK


@pytest.fixture
def people(local):
    return local.players("Ala", "Bo", "Cy")


def start(people, game="victory", **options):
    host, *guests = people
    table = host.start(host.host(game, guests=guests, takebacks=True, **options))
    return table, f"/tables/{table['id']}/takeback"


@pytest.fixture
def play(local):
    def first_move(player, table, **more):
        local.now += 1
        return expect(player.move(table, player.look(table)["legal_moves"][0] | more))

    return first_move


def test_a_move_is_undone_once_every_other_person_agrees(local, people, play):
    ala, bo, cy = people
    before, takeback = start(people, turn_seconds=600)
    assert play(ala, before)["you_may_take_back"]
    local.advance(MINUTE)
    asked = expect(ala.post(takeback))
    assert asked["takeback"] == {"seat": 0, "waiting_for": [1, 2]}
    for repeat in (takeback, f"{takeback}/accept"):
        assert expect(ala.post(repeat))["version"] == asked["version"]
    refused(local.player("Di").post(f"{takeback}/accept"), 403, "not_seated")
    for _ in range(2):
        assert expect(cy.post(f"{takeback}/accept"))["takeback"]["waiting_for"] == [1]
    expect(bo.post(f"{takeback}/accept"))

    after = ala.look(before)
    assert [after[field] for field in ("state", "legal_moves", "takeback")] == [
        before["state"],
        before["legal_moves"],
        None,
    ]
    assert millis(after["deadline"]) == local.now + 10 * MINUTE
    assert ala.look(before, at=asked["version"])["state"] == asked["state"]
    assert ala.look(before, at=after["version"])["state"] == before["state"]
    refused(bo.post(f"{takeback}/accept"), 409, "nothing_to_take_back")
    refused(ala.post(takeback), 409, "nothing_to_take_back")


@pytest.mark.parametrize("ending", ["refused", "withdrawn", "moved", "left"])
def test_a_request_ends_and_the_move_stands(people, ending, play):
    ala, bo, cy = people
    table, takeback = start(people)
    play(ala, table)
    expect(ala.post(takeback))
    {
        "refused": lambda: cy.delete(takeback),
        "withdrawn": lambda: ala.delete(takeback),
        "moved": lambda: play(bo, table),
        "left": lambda: cy.delete(f"/tables/{table['id']}/seats/2"),
    }[ending]()
    assert (ala.look(table)["takeback"], ala.look(table)["state"]["trick"][0]["seat"]) == (None, 0)
    refused(bo.post(f"{takeback}/accept"), 409, "nothing_to_take_back")


def test_nothing_is_undone_once_another_has_moved_or_a_tile_was_drawn(people, play):
    ala, bo, _ = people
    table, takeback = start(people[:2], "kraby")
    slid = play(ala, table)
    assert not slid["you_may_take_back"]
    refused(ala.post(takeback), 409, "revealed")
    play(ala, table)
    expect(ala.post(takeback))
    assert expect(bo.post(f"{takeback}/accept"))["to_act"] == [0]
    assert ala.look(table)["state"] == slid["state"]
    refused(ala.post(takeback), 409, "revealed")
    play(ala, table)
    play(bo, table)
    refused(ala.post(takeback), 409, "nothing_to_take_back")


def test_a_slide_that_ends_its_turn_is_one_move(people, play):
    table, takeback = start(people[:2], "kraby")
    play(people[0], table, end_turn=True)
    refused(people[0].post(takeback), 409, "revealed")


def test_the_card_that_ends_a_deal_stands(people, play):
    table, takeback = start(people[:2], track={"goal": 28, "victory_squares": []})
    for _ in range(14):
        mover = people[people[0].look(table)["to_act"][0]]
        play(mover, table)
    refused(mover.post(takeback), 409, "revealed")


def test_takebacks_need_the_option_and_a_race_has_none(people):
    ala = people[0]
    table = ala.start(ala.host("victory", bots=["easy"]))
    assert table["options"]["takebacks"] is False
    assert "takebacks" not in ala.events(table)[0]["options"]
    refused(ala.post(f"/tables/{table['id']}/takeback"), 409, "takebacks_off")
    refused(ala.post("/tables", {"game": "horses", "options": {"takebacks": True}}), 422, "invalid_request")


def test_alone_with_bots_it_is_an_undo_with_the_same_draws_and_bots_that_forget(local, monkeypatch, play):
    ala = local.player("Ala")
    first = ala.start(ala.host("kraby", bots=["medium"], takebacks=True))
    remembered, choose = [], bots.choose
    monkeypatch.setattr(
        bots,
        "choose",
        lambda level, sight, *rest: remembered.append(len(sight.events)) or choose(level, sight, *rest),
    )

    def one_turn_each():
        slid = play(ala, first)
        local.now += 1
        expect(ala.move(first, {"type": "pass"}))
        local.advance()
        return slid["state"], ala.look(first)["state"]

    slid, answered = one_turn_each()
    undone = [expect(ala.post(f"/tables/{first['id']}/takeback"))["state"] for _ in range(2)]
    assert undone == [slid, first["state"]]
    assert one_turn_each() == (slid, answered)
    assert remembered[:2] == remembered[2:]


@pytest.mark.parametrize("alone", [True, False])
def test_a_game_full_of_takebacks_verifies_and_only_a_lone_players_counts_for_no_win(
    local, people, alone, play
):
    rng, players = Random(1), people[: 1 if alone else 2]
    ala = players[0]
    table = ala.start(
        ala.host(
            "victory", guests=players[1:], bots=["easy"], track=SHORT_TRACK, takebacks=True, turn_seconds=60
        )
    )
    takeback = f"/tables/{table['id']}/takeback"
    for _ in range(25):
        mover = players[ala.look(table)["to_act"][0]]
        if play(mover, table)["you_may_take_back"] and rng.random() < 0.5:
            expect(mover.post(takeback))
            for other in set(players) - {mover}:
                expect(other.post(f"{takeback}/accept"))
        local.advance()
        if ala.look(table)["status"] != "playing":
            break
    local.advance(DAY)

    record = expect(ala.get(f"/tables/{table['id']}/record"))
    assert verify(record).result == record["result"]
    assert list(upkeep.faults(local.database)) == []
    assert len(expect(ala.get("/me/tables"))["wins"]) == (0 if alone else 1)
    next(event for event in record["events"] if event["type"] == "moves_taken_back")["to_version"] -= 1
    with pytest.raises(BadRecord, match="to_version"):
        verify(record)
