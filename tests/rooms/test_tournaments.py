"""Nobody loses a round to a drop-out or a pause, and no series stays open for nothing."""

import pytest

from tableside.core.clock import DAY
from tableside.operating import upkeep
from tests.clients.reference import faults as schema_faults
from tests.rooms.club import NAMES, Club, faults, patch
from tests.support import expect, refused


def tournament(local, people, games=("kraby", "kraby")):
    club = Club(local.players(*NAMES[:people]))
    return club, club.open_series(games=list(games))["round"]["tables"]


def leave_one_alone(club, table):
    """Returns who is left."""
    left, *others = sorted(table["players"], key=lambda member: member != club.host.id)
    for member in others:
        seat = club.people[member].look(table)["you"]
        expect(club.people[member].delete(f"/tables/{table['id']}/seats/{seat}"))
    return club.people[left]


@pytest.mark.parametrize("pause", [False, True], ids=["at the start", "by itself"])
def test_somebody_left_with_no_opponent_is_seated_at_a_table_that_has_room(local, pause):
    club, (big, small) = tournament(local, 5)
    alone = leave_one_alone(club, small)
    if pause:
        local.advance()
        assert club.round["tables"][0]["players"] == [*big["players"], alone.id]
    big, small = club.start()
    assert (big["status"], alone.look(big)["you"], small["players"]) == ("playing", 3, [])
    club.finish(big)
    assert (sorted(club.points.values()), faults(local)) == ([0, 3, 7, 10], [])


def test_a_bot_is_seated_again_too_and_a_handicap_goes_along(local):
    club = Club(local.players("Ala"))
    for _ in range(6):
        expect(club.host.post(f"{club.path}/members", {"bot": "easy"}), 201)
    _, small = club.open_series(games=["horses"])["round"]["tables"]
    other = f"/tables/{club.round['tables'][0]['id']}/seats"
    expect(club.host.delete(f"{other}/0"))
    bot = max(small["players"], key=lambda member: member.startswith("bot-"))
    handicaps = [300 * (member == bot) for member in small["players"]]
    expect(patch(club.host, f"/tables/{small['id']}/plan", handicaps_ms=handicaps))
    for seat in reversed([seat for seat, ms in enumerate(handicaps) if not ms]):
        expect(club.host.delete(f"/tables/{small['id']}/seats/{seat}"))
    big, _ = club.start()
    assert (big["players"][-1], club.host.look(big)["handicaps_ms"]) == (bot, [0, 0, 0, 300])


@pytest.mark.parametrize("start", ["the round", "the other table"])
def test_with_no_room_elsewhere_they_get_a_bye_once_the_round_has_begun(local, start):
    club, (big, small) = tournament(local, 7)
    alone = leave_one_alone(club, small)
    local.advance()
    assert club.points == {}
    club.start() if start == "the round" else club.host.start(big)
    local.advance()
    small = club.round["tables"][1]
    assert (small["bye"], small["players"], small["points"]) == (True, [alone.id], [5])
    [row] = club.look()["series"]["standings"]
    assert (row["player"], row["points"], row["played"], row["won"]) == (alone.id, 5, 0, 0)
    assert schema_faults("Room", club.look()) == []
    club.finish(big)
    local.advance()
    upkeep.rebuild(local.database)
    assert (club.round["number"], club.points[alone.name], faults(local)) == (2, 5, [])


def test_a_round_in_which_no_table_can_start_waits(local):
    club, [table] = tournament(local, 2)
    alone = leave_one_alone(club, table)
    refused(club.host.post(f"{club.path}/start", {}), 409, "too_few_players")
    local.advance()
    [other] = (person for person in club.people.values() if person is not alone)
    expect(other.post(f"/tables/{table['id']}/seats", {}), 201)
    assert (club.start()[0]["status"], club.points) == ("playing", {})


@pytest.mark.parametrize("what", ["a week passes", "a host closes its lobby"])
def test_a_round_that_nobody_has_started_is_never_counted_as_played(local, what):
    club, _ = tournament(local, 3)
    club.finish(club.start()[0])
    local.advance()
    if what == "a host closes its lobby":
        expect(club.host.post(f"/tables/{club.round['tables'][0]['id']}/close", {}))
    local.advance(7 * DAY)
    assert (club.look()["series"]["status"], club.round["number"], club.round["status"]) == (
        "open",
        2,
        "lobby",
    )
    club.finish(club.start()[0])
    local.advance()
    assert (club.look()["series"]["status"], club.points["Ala"], faults(local)) == ("finished", 20, [])


@pytest.mark.parametrize("waiting", [False, True], ids=["in its lobby", "waiting for players"])
@pytest.mark.parametrize("how", ["leaves", "is removed", "is deleted", "cannot play it"])
def test_a_series_that_can_never_have_another_round_ends(local, waiting, how):
    club, _ = tournament(local, 2, ["kraby", "victory"])
    ala, bo = club.people.values()
    club.finish(club.start()[0])
    if waiting:
        expect(patch(bo, club.member(bo), playing=False))
    local.advance()
    assert club.look()["series"]["status"] == "open"
    if how == "cannot play it":
        expect(patch(crab := local.player("Crab"), "/me", program={"games": ["kraby"]}))
        club.join(crab)
    asker = ala if how == "is removed" else bo
    assert asker.delete("/me" if how == "is deleted" else club.member(bo)).ok
    local.advance()
    assert (club.look()["series"]["status"], club.round["number"]) == ("finished", 1)


def test_a_game_that_a_host_put_in_the_plan_is_dealt_again_as_they_chose_it(local):
    club, _ = tournament(local, 2)
    [table] = club.deal("victory", hints=True)
    expect(club.host.post(f"/tables/{table['id']}/close", {}))
    local.advance()
    again = club.host.look(club.start()[0])
    assert (club.round["number"], again["game"], again["options"]["hints"]) == (1, "victory", True)
