import pytest

from tableside.core.clock import DAY, MINUTE
from tests.rooms.club import Club, faults, patch, resign
from tests.support import expect, refused
from tests.support.games import move_once_each

LEAGUE = {"games": ["kraby"] * 2, "options": {"pace": "async"}}


def hosts(club, viewer):
    return [member["name"] for member in expect(viewer.get(club.path))["members"] if member["host"]]


@pytest.mark.parametrize(
    ("series", "lent"),
    [
        ({}, ["choose_game", "add_bot", "seat", "start"]),
        ({"games": ["kraby"] * 2}, ["add_bot", "seat", "start"]),
        (LEAGUE, ["add_bot", "start"]),
    ],
    ids=["evening", "tournament", "league"],
)
def test_hosts_who_are_away_lend_only_what_is_needed_to_play_on(local, three, club, series, lent):
    _, bo, cy = three
    [table] = (club.open_series(**series)["round"] or {}).get("tables") or club.deal()
    local.advance(3 * MINUTE)
    assert (expect(bo.get(club.path))["you_may"], bo.look(table)["you_may"]) == (lent, ["seat", "start"])
    for answer in (
        patch(bo, club.path, name="Mine"),
        patch(bo, club.path, open=False),
        patch(bo, club.path, voting=True, new_code=True),
        bo.post(f"{club.path}/end", {}),
        bo.post(f"{club.path}/series", {}),
        bo.post(f"/tables/{table['id']}/close", {}),
    ):
        refused(answer, 403, "not_host")
    tried = {
        "choose_game": bo.post(f"{club.path}/rounds", {"game": "victory"}),
        "add_bot": bo.post(f"{club.path}/members", {"bot": "easy"}),
        "seat": patch(bo, club.member(cy), playing=False),
        "start": bo.post(f"{club.path}/start", {}),
    }
    assert [power for power, answer in tried.items() if answer.status_code != 403] == lent


def test_a_host_is_here_by_the_room_and_its_tables_and_by_nothing_else(local, three, club):
    ala, bo, _ = three
    [table], elsewhere = club.deal(), Club([ala])
    for path, is_away in [
        ("/me/feed", True),
        ("/me/rooms", True),
        (elsewhere.path, True),
        (club.path, False),
        (f"/tables/{table['id']}/feed", False),
    ]:
        local.advance(3 * MINUTE)
        expect(ala.get(path))
        assert [expect(bo.get(club.path))["host_away"], bo.look(table)["host_away"]] == [is_away] * 2, path


def test_after_thirty_days_without_a_host_the_longest_standing_member_becomes_one(local, three, club):
    cy = three[2]
    local.advance(10 * DAY)
    club.look()
    local.advance(30 * DAY - 1)
    assert hosts(club, cy) == ["Ala"]
    local.advance(1)
    assert hosts(club, cy) == ["Ala", "Bo"]
    local.advance(29 * DAY)
    assert hosts(club, cy) == ["Ala", "Bo"]
    expect(patch(three[1], club.path, name="Fridays"))


def test_removing_a_rival_from_a_league_is_no_way_to_beat_them(local, three):
    ala, bo, _ = three
    club = Club([ala, bo])
    [table] = club.open_series(**LEAGUE)["round"]["tables"]
    move_once_each([ala, bo], table)
    seat = table["players"].index(bo.id)
    refused(ala.delete(f"/tables/{table['id']}/seats/{seat}"), 409, "seat_in_use")
    expect(ala.delete(club.member(bo)))
    assert resign(ala, table)["seats"][seat]["uncounted"]
    assert expect(bo.get("/me/figures"))["figures"] == expect(ala.get("/me/rivals"))["rivals"] == []
    assert (expect(ala.get(f"{club.path}/ratings"))["ratings"], faults(local)) == ([], [])
