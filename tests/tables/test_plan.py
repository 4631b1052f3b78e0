"""The lobby's plan: who starts, and the handicaps."""

from random import Random

import pytest

from tableside.records.verify import verify
from tests.support import expect, refused
from tests.support.games import play_locally


def plan(player, table, **changes):
    return player.request("PATCH", f"/tables/{table['id']}/plan", changes)


def test_everybody_sees_the_plan_and_it_follows_its_seats(local):
    ala, bo, cy = local.players("Ala", "Bo", "Cy")
    table = ala.host("horses", guests=[bo, cy])
    assert table["plan"] == {"first_seat": None, "handicaps_ms": [0, 0, 0]}
    expect(plan(ala, table, first_seat=2, handicaps_ms=[250, 500, 0]))
    expect(plan(ala, table, handicaps_ms=[None, None, 1000]))
    assert bo.look(table)["plan"] == {"first_seat": 2, "handicaps_ms": [250, 500, 1000]}

    expect(bo.delete(f"/tables/{table['id']}/seats/1"))
    started = expect(ala.post(f"/tables/{table['id']}/start"))
    assert (started["to_act"], started["handicaps_ms"], started["plan"]) == ([1], [250, 1000], None)


def test_what_is_given_at_the_start_overrides_the_plan(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.host("horses", guests=[bo])
    expect(plan(ala, table, first_seat=1, handicaps_ms=[250, 0]))
    started = expect(ala.post(f"/tables/{table['id']}/start", {"first_seat": 0, "handicaps_ms": [0, 0]}))
    assert (started["to_act"], started["handicaps_ms"]) == ([0], [0, 0])


def test_a_planned_game_verifies_and_its_rematch_keeps_the_handicaps(local):
    ala, bo = players = local.players("Ala", "Bo")
    table = ala.host("horses", guests=[bo])
    path = f"/tables/{table['id']}"
    expect(plan(ala, table, first_seat=1, handicaps_ms=[250, 0]))
    table = play_locally(local, players, expect(ala.post(f"{path}/start")), Random(1))
    assert verify(expect(ala.get(f"{path}/record"))).result == table["result"]
    assert expect(bo.post(f"{path}/rematch"), 201)["plan"] == {"first_seat": None, "handicaps_ms": [250, 0]}


@pytest.mark.parametrize(
    ("game", "changes"),
    [("horses", {"first_seat": 2}), ("horses", {"handicaps_ms": [0]}), ("kraby", {"handicaps_ms": [0, 0]})],
)
def test_a_plan_must_fit_the_table(local, game, changes):
    ala, bo = local.players("Ala", "Bo")
    refused(plan(ala, ala.host(game, guests=[bo]), **changes), 422, "invalid_request")


def test_only_the_host_plans_and_only_in_the_lobby(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.host("kraby", guests=[bo])
    refused(plan(bo, table, first_seat=1), 403, "not_host")
    ala.start(table)
    refused(plan(ala, table, first_seat=1), 409, "already_started")
