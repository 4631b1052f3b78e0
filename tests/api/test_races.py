from collections import Counter

from tests.support import Player, expect, refused
from tests.support.games import right_grab, sleep_until
from tests.support.together import at_once


def test_20_joins_at_once_on_4_seats_seat_exactly_4(server, ala):
    table = ala.host("kraby", sit=False)
    guests = [Player(server.url, f"Guest {number}") for number in range(20)]
    answers = at_once([lambda guest=guest: guest.post(f"/tables/{table['id']}/seats") for guest in guests])
    assert Counter(answer.json().get("code") if not answer.ok else 201 for answer in answers) == {
        201: 4,
        "table_full": 16,
    }
    seated = {
        answer.json()["you"]: guest.name for guest, answer in zip(guests, answers, strict=True) if answer.ok
    }
    assert {seat["seat"]: seat["name"] for seat in ala.look(table)["seats"]} == seated


def test_one_key_sent_10_times_at_once_has_one_effect(ala, bo):
    table = ala.start(ala.host("victory", guests=[bo]))
    phones = [ala.on_another_connection() for _ in range(10)]
    answers = at_once([lambda p=phone: p.move(table, table["legal_moves"][0], key="k") for phone in phones])
    assert [expect(answer)["version"] for answer in answers] == [table["version"] + 1] * 10


def test_of_different_moves_from_one_version_one_is_made(ala, bo):
    table = ala.start(ala.host("kraby", guests=[bo]))
    tries = [(ala.on_another_connection(), move) for move in table["legal_moves"][:4]]
    answers = at_once([lambda p=p, m=m: p.move(table, m, version=table["version"]) for p, m in tries])
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]


def test_all_seats_grabbing_from_the_same_version_each_get_a_verdict(server, ala, bo, cy):
    players = [ala, bo, cy, Player(server.url, "Di")]
    table = ala.start(ala.host("horses", guests=players[1:]))
    table = expect(ala.move(table, {"type": "roll"}))
    # A right grab ends the round 400 ms later. On a busy machine that could shut a slow thread out.
    wrong = {**right_grab(table["state"]), "tile": "rosette-5"}
    sleep_until(table["state"]["reveal_at"])
    answers = at_once([lambda p=player: p.move(table, wrong, version=table["version"]) for player in players])
    assert [answer.status_code for answer in answers] == [200] * 4
    assert sorted(grab["seat"] for grab in ala.look(table)["state"]["last_round"]["grabs"]) == [0, 1, 2, 3]


def test_a_worker_settles_the_round_and_a_late_grab_never_lands_on_the_next_roll(ala, bo):
    table = ala.start(ala.host("horses", guests=[bo]))
    first = expect(ala.move(table, {"type": "roll"}))["state"]
    sleep_until(first["reveal_at"])
    expect(ala.move(table, right_grab(first)))
    settled = ala.wait_for(table, lambda t: t["state"]["round"] == 2)
    assert settled["state"]["last_round"]["winner"] == 0
    second = expect(ala.move(table, {"type": "roll"}))["state"]
    sleep_until(second["reveal_at"])
    refused(bo.move(table, {**right_grab(second), "round": 1}), 409, "round_over")
    assert bo.look(table)["state"]["grabbed"] == []


def test_a_300_ms_reaction_over_a_slow_link_beats_a_400_ms_reaction_over_a_fast_one(local):
    slow, fast, _idle = players = local.players("Slow link", "Fast link", "Idle")
    table = slow.start(slow.host("horses", guests=players[1:]))
    grab = right_grab(expect(slow.move(table, {"type": "roll"}))["state"])
    local.advance(799)
    refused(fast.move(table, grab), 409, "too_early")
    local.advance(1 + 400 + 10)
    expect(fast.move(table, {**grab, "reaction_ms": 400}))
    local.advance(240)
    expect(slow.move(table, {**grab, "reaction_ms": 300}))
    local.advance(49)
    assert slow.look(table)["state"]["last_round"] is None
    local.advance(1)
    outcome = slow.look(table)["state"]["last_round"]
    assert (outcome["winner"], [(grab["seat"], grab["ms"]) for grab in outcome["grabs"]]) == (
        0,
        [(1, 400), (0, 300)],
    )
