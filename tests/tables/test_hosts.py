import pytest

from tableside.core.clock import DAY, MINUTE
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK


@pytest.fixture
def people(local):
    return local.players("Ala", "Bo", "Cy")


def test_a_lobby_gets_past_a_host_who_is_away_and_the_host_keeps_their_powers(local, people):
    ala, bo, stranger = people
    table = ala.host("kraby", guests=[bo])
    start = f"/tables/{table['id']}/start"
    local.advance(3 * MINUTE - 1)
    refused(bo.post(start), 403, "not_host")
    local.advance(1)
    assert (bo.look(table)["host_away"], bo.look(table)["you_host"]) == (True, True)
    refused(stranger.post(start), 403, "not_host")
    assert expect(bo.post(start))["host_seat"] == 0
    assert (ala.look(table)["you_host"], bo.look(table)["you_host"]) == (True, False)


def test_whoever_asks_for_a_rematch_can_start_it_and_who_had_left_is_not_seated(local, people):
    ala, bo, cy = people
    di = local.player("Di")
    table = ala.start(ala.host("victory", guests=[bo, cy, di], track=SHORT_TRACK, turn_seconds=60))
    expect(cy.delete(f"/tables/{table['id']}/seats/2"))
    local.advance(DAY)
    ala.look(table)
    rematch = expect(bo.post(f"/tables/{table['id']}/rematch"), 201)
    assert [seat["name"] for seat in rematch["seats"]] == ["Ala", "Bo", "Di"]
    assert [player.look(rematch)["you_host"] for player in (ala, bo, di)] == [True, True, False]
    assert expect(di.post(f"/tables/{table['id']}/rematch"))["you_host"]
    bo.start(rematch)
    assert not expect(bo.post(f"/tables/{rematch['id']}/resign"))["you_host"]


def test_a_rematch_whose_lobby_has_closed_gives_way_to_a_new_one(local, people):
    ala, bo, _ = people
    table = ala.start(ala.host("kraby", guests=[bo]))
    expect(bo.post(f"/tables/{table['id']}/resign"))
    local.advance(DAY)
    path = f"/tables/{table['id']}/rematch"
    closed = expect(ala.post(path), 201)
    expect(ala.post(f"/tables/{closed['id']}/close"))

    fresh = expect(bo.post(path), 201)
    assert (fresh["status"], [seat["name"] for seat in fresh["seats"]]) == ("lobby", ["Ala", "Bo"])
    assert expect(ala.post(path))["id"] == ala.look(table)["rematch_id"] == fresh["id"]


def test_removing_by_number_is_refused_once_the_seats_have_moved(people):
    ala, bo, cy = people
    seen = ala.host("kraby", guests=[bo, cy], bots=["easy"])
    seats = f"/tables/{seen['id']}/seats"
    left = expect(bo.delete(f"{seats}/1?version={seen['version']}"))
    refused(ala.delete(f"{seats}/2?version={seen['version']}"), 409, "stale_version")
    expect(cy.post(seats, {"nonce": "no change of seats"}))
    assert [seat["name"] for seat in expect(ala.delete(f"{seats}/2?version={left['version']}"))["seats"]] == [
        "Ala",
        "Cy",
    ]


def test_a_lobby_is_never_left_waiting_for_a_program_to_start_it(people):
    ala, bo, robo = people
    expect(robo.request("PATCH", "/me", {"program": {"games": ["kraby"]}}))
    table = ala.host("kraby", guests=[robo, bo])
    seat = f"/tables/{table['id']}/seats"
    assert expect(ala.delete(f"{seat}/0"))["host_seat"] == 1
    assert expect(bo.delete(f"{seat}/1"))["status"] == "abandoned"
    assert bo.start(ala.host("kraby", guests=[robo, bo], sit=False))["status"] == "playing"
    refused(bo.post(f"/tables/{robo.host('kraby', guests=[bo])['id']}/start"), 403, "not_host")


def test_a_host_who_is_only_elsewhere_is_away_and_their_lobby_cannot_be_closed(local, people):
    ala, bo, _ = people
    table, other = ala.host("kraby", guests=[bo]), ala.host("victory")
    for _ in range(3):
        local.advance(MINUTE)
        expect(ala.get("/me/feed"))
        ala.look(other)
    assert (bo.look(table)["you_may"], bo.look(other)["host_away"]) == (["seat", "start"], False)
    refused(bo.post(f"/tables/{table['id']}/close"), 403, "not_host")
    expect(bo.post(f"/tables/{table['id']}/seats", {"bot": "easy"}), 201)
    assert [seat["name"] for seat in bo.start(table)["seats"]] == ["Ala", "Bo", "Gizmo"]
