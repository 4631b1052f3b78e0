"""A move that a player has made is not lost to what happens around it."""

import pytest

from tableside.core.clock import DAY, HOUR, SECOND
from tableside.core.moments import timestamp
from tableside.games.horses.tiles import target
from tableside.records.verify import verify
from tableside.store import uptime
from tests.support import expect, refused


@pytest.fixture
def people(local):
    return local.players("Ala", "Bo")


@pytest.mark.parametrize("meanwhile", ["time given", "holiday", "setting", "stand-in"])
def test_a_version_is_stale_only_once_the_position_has_changed(local, people, meanwhile):
    ala, bo = people
    seen = ala.start(ala.host("victory", guests=[bo], pace="async"))
    seat = f"/tables/{seen['id']}/seats/1"
    {
        "time given": lambda: (local.switch_off(4 * DAY), local.advance()),
        "holiday": lambda: bo.request("PATCH", "/me", {"away_until": timestamp(local.now + DAY)}),
        "setting": lambda: bo.request("PATCH", seat, {"auto_play": True}),
        "stand-in": lambda: bo.delete(seat),
    }[meanwhile]()
    now, move = ala.look(seen)["version"], seen["legal_moves"][0]
    assert now > seen["version"]
    refused(ala.move(seen, move, version=now + 1), 409, "stale_version")
    expect(ala.move(seen, move, version=seen["version"]))
    refused(ala.move(seen, move, version=now), 409, "stale_version")


def test_a_move_chosen_before_a_takeback_is_stale(people):
    ala, bo = people
    table = ala.start(ala.host("victory", guests=[bo], takebacks=True))
    seen = expect(ala.move(table, table["legal_moves"][0]))
    expect(ala.post(f"/tables/{table['id']}/takeback"))
    expect(bo.post(f"/tables/{table['id']}/takeback/accept"))
    refused(ala.move(table, table["legal_moves"][0], version=seen["version"]), 409, "stale_version")


@pytest.fixture
def horses(local, people):
    """Bo has grabbed the target in 3 s, and Ala has just been shown the dice. Also gives her right grab."""
    ala, bo = people
    table = ala.start(ala.host("horses", guests=[bo], pace="async"))
    state = expect(bo.move(table, {"type": "look"}))["state"]
    grab = {"type": "grab", "round": 1, "tile": target(state["dice"], state["middle"])}
    local.advance(3800)
    expect(bo.move(table, grab))
    expect(ala.move(table, {"type": "look"}))
    local.advance(SECOND)
    return table, grab


def assert_ala_won(people, table, ms):
    ala, bo = people
    settled = ala.look(table)["state"]["last_round"]
    assert (settled["round"], settled["winner"], [grab["ms"] for grab in settled["grabs"]]) == (
        1,
        0,
        [3000, ms],
    )
    expect(bo.post(f"/tables/{table['id']}/resign"))
    assert verify(expect(ala.get(f"/tables/{table['id']}/record"))).result


@pytest.mark.parametrize("outage", [5 * SECOND, 4 * DAY])
def test_after_an_outage_a_player_who_had_looked_looks_again(local, people, horses, outage):
    ala, (table, grab) = people[0], horses
    local.switch_off(outage)
    local.advance(HOUR)
    again = ala.look(table)
    assert (again["state"]["dice"], again["legal_moves"][0]) == (None, {"type": "look"})
    expect(ala.move(table, {"type": "look"}))
    local.advance(800 + 2000)
    expect(ala.move(table, grab))
    assert_ala_won(people, table, 2000)


@pytest.mark.parametrize(("outage", "then"), [(5 * SECOND, 0), (HOUR, 0), (HOUR, HOUR)])
def test_a_grab_kept_through_an_outage_counts_as_it_was_measured(local, people, horses, outage, then):
    table, grab = horses
    local.switch_off(outage)
    if then:
        local.advance(then)
    expect(people[0].move(table, {**grab, "reaction_ms": 1500}))
    assert_ala_won(people, table, 1500)


@pytest.mark.parametrize("asleep", [5 * SECOND, HOUR])
def test_so_does_one_that_a_waking_server_reads_before_it_knows_that_it_slept(local, people, horses, asleep):
    table, grab = horses
    uptime.heartbeat(local.database)
    local.now += asleep
    expect(people[0].move(table, {**grab, "reaction_ms": 1500}))
    assert_ala_won(people, table, 1500)


def test_an_outage_before_a_look_gives_no_second_one(local, people):
    ala, bo = people
    table = ala.start(ala.host("horses", guests=[bo], pace="async"))
    uptime.heartbeat(local.database)
    local.now += HOUR
    expect(ala.move(table, {"type": "look"}))
    local.now += 100  # The server has woken to this request, and only now records its sleep.
    uptime.heartbeat(local.database)
    local.advance(21 * SECOND)
    assert ala.look(table)["to_act"] == [1]
