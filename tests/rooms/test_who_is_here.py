from itertools import chain

import pytest

from tableside.core.clock import DAY, MINUTE
from tableside.rooms.sources.cache import RoomCache
from tests.rooms.club import NAMES, Club, faults, hand_over, patch, resign
from tests.support import expect, refused


def marks(room, field):
    return {member["name"]: member[field] for member in room["members"]}


def only_these_stay(local, club, *people):
    local.advance(3 * MINUTE)
    for person in people:
        expect(person.get(club.path))


def test_here_goes_by_the_phone_and_by_the_room_or_its_tables(local, three, club):
    ala, bo, cy = three
    club.join(local.player(token=expect(bo.post("/me/guests", {"name": "Kit"}), 201)["token"]))
    expect(ala.post(f"{club.path}/members", {"bot": "easy"}), 201)
    [table] = club.deal("victory")
    only_these_stay(local, club, ala)
    expect(cy.get("/me/rooms"))
    assert marks(club.look(), "here") == {"Ala": True, "Bo": False, "Cy": False, "Kit": False, "Robo": True}
    bo.look(table)
    assert marks(club.look(), "here") == {"Ala": True, "Bo": True, "Cy": False, "Kit": True, "Robo": True}


def test_those_of_a_table_that_becomes_a_room_are_here(three):
    ala, bo, _ = three
    resign(bo, table := ala.start(ala.host("kraby", guests=[bo])))
    assert marks(expect(ala.post("/rooms", {"table_id": table["id"]}), 201), "here") == {
        "Ala": True,
        "Bo": True,
    }


def test_whoever_wakes_before_the_start_gets_a_seat_and_a_table_if_need_be(local):
    ala, bo, cy, di, ed, flo = people = local.players(*NAMES[:6])
    club = Club(people)
    only_these_stay(local, club, ala, bo, cy)
    [table] = club.deal_by(only_here=True)
    assert club.seated == [["Ala", "Bo", "Cy"]]
    expect(di.get(club.path))
    local.advance()
    assert (club.seated, club.round["tables"][0]["id"]) == ([["Ala", "Bo", "Cy", "Di"]], table["id"])
    expect(ed.get(club.path))
    assert [len(each["players"]) for each in club.start()] == [3, 2]
    expect(flo.get(club.path))
    local.advance()
    assert (sorted(chain(*club.seated)), club.round["number"], faults(local)) == (list(NAMES[:5]), 1, [])


@pytest.mark.parametrize(("late", "sizes"), [(1, [2, 3, 4]), (2, [2, 4, 4]), (4, [4, 4, 4])])
def test_latecomers_who_need_a_table_leave_a_hosts_seating_alone(local, late, sizes):
    club = Club(people := local.players(*NAMES))
    only_these_stay(local, club, *people[:8])
    one, other = (club.people[table["players"][0]] for table in club.deal_by("horses", only_here=True))
    expect(club.seat(one, swap_with=other.id))
    before = club.round["tables"]
    for person in people[8 : 8 + late]:
        expect(person.get(club.path))
    after = club.start()
    assert sorted(len(table["players"]) for table in after) == sizes
    for was, now, moved in zip(before, after, (other, one), strict=False):
        assert was["id"] == now["id"]
        assert {moved.id} <= set(now["players"]) <= set(was["players"])
    assert ({table["status"] for table in after}, faults(local)) == ({"playing"}, [])


def test_whoever_left_the_lobby_is_seated_again_only_when_asked(local, three, club):
    ala, bo, cy = three
    [table] = club.deal_by(only_here=True)
    expect(bo.delete(f"/tables/{table['id']}/seats/{table['players'].index(bo.id)}"))
    local.advance()
    assert club.seated == [["Ala", "Cy"]]
    refused(club.seat(bo, by=cy), 403, "not_host")
    expect(club.seat(bo, by=bo))
    expect(ala.post(f"{club.path}/members", {"bot": "easy"}), 201)
    assert club.seated == [["Ala", "Bo", "Cy", "Robo"]]


def test_whoever_a_host_deals_in_keeps_a_seat_until_that_round_is_played(local, three, club):
    only_these_stay(local, club, *three[:2])
    club.deal_by(only_here=True)
    expect(club.seat(three[2]))
    for game in ("horses", "kraby"):
        club.deal_by(game, only_here=True)
    assert club.seated == [["Ala", "Bo", "Cy"]]
    [table] = club.start()
    expect(club.host.post(f"/tables/{table['id']}/close"))
    club.deal_by(only_here=True)
    assert club.seated == [["Ala", "Bo"]]


def test_a_tournament_waits_for_two_who_are_here(local, three, club):
    ala, bo, _ = three
    club.open_series(games=["kraby"] * 2, only_here=True)
    [table] = club.start()
    for person in three[1:]:
        resign(person, table)
    local.switch_off(4 * MINUTE)
    expect(ala.get(club.path))
    local.advance()
    assert club.round["number"] == 1
    expect(bo.get(club.path))
    local.advance()
    assert (club.round["number"], club.seated) == (2, [["Ala", "Bo"]])


@pytest.mark.parametrize("when", ["before the deal", "in the lobby", "during the last game"])
def test_sitting_out_for_one_game_ends_by_itself(local, three, club, when):
    bo = three[1]
    tables = club.deal()
    tables = tables if when == "in the lobby" else club.start()
    if when == "before the deal":
        club.finish(tables[0])
    expect(patch(bo, club.member(bo), playing=False, one_game=True))
    if when == "during the last game":
        club.finish(tables[0])
    local.advance()
    club.deal("victory")
    club.play()
    assert (club.seated, marks(club.look(), "playing")["Bo"]) == ([["Ala", "Cy"]], True)
    club.deal()
    assert club.seated == [["Ala", "Bo", "Cy"]]


def test_leaving_a_tournament_is_not_sitting_out_next_week(local, three, club):
    bo = three[1]
    cup = club.open_series(games=["kraby"] * 2)
    [table] = club.start()
    expect(patch(bo, club.member(bo), playing=False, series_id=cup["id"]))
    club.finish(table)
    local.advance()
    assert (club.seated, marks(club.look(), "playing")["Bo"]) == ([["Ala", "Cy"]], False)
    club.open_series()
    club.deal()
    assert club.seated == [["Ala", "Bo", "Cy"]]


def test_an_evenings_handicaps_show_and_stay_out_of_a_tournament(three, club):
    [table] = club.deal("horses")
    expect(patch(club.host, f"/tables/{table['id']}/plan", handicaps_ms=[900, 0, 0]))
    assert club.round["tables"][0]["handicaps_ms"] == [900, 0, 0]
    assert club.open_series(games=["horses"])["round"]["tables"][0]["handicaps_ms"] is None
    club.open_series()
    [again] = club.deal("horses")
    assert again["handicaps_ms"][again["players"].index(table["players"][0])] == 900


@pytest.fixture
def flat(local):
    """Bo has won a game, and his battery is flat in the second."""
    club = Club(people := local.players("Cy", "Bo"))
    club.play()
    club.deal()
    [table] = club.start()
    return club, *people, local.player("Spare"), table


@pytest.mark.parametrize("joins_first", [False, True])
def test_a_seat_that_is_handed_over_stays_the_same_member(local, flat, joins_first):
    club, cy, bo, spare, table = flat
    if joins_first:
        club.join(spare)
    expect(spare.post("/handovers", {"code": hand_over(cy, bo, table)}))
    expect(spare.post(f"{club.path}/members", {}), 200)
    resign(cy, table)
    only_these_stay(local, club, cy, spare)
    [table] = club.deal_by(only_here=True)
    club.start()
    assert (table["spares"], spare.look(table)["you"]) == ({bo.id: spare.id}, table["players"].index(bo.id))
    resign(cy, table)
    room = expect(spare.get(club.path))
    assert [(row["player"], row["won"]) for row in room["series"]["standings"]] == [(bo.id, 3), (cy.id, 0)]
    assert (marks(room, "spare"), room["you_may"], faults(local)) == ({"Cy": None, "Bo": spare.id}, [], [])


@pytest.mark.parametrize("way", ["returns", "joins", "the spare leaves", "comes next week"])
def test_the_members_own_phone_takes_over_again(local, flat, way):
    club, cy, bo, spare, table = flat
    expect(spare.post("/handovers", {"code": hand_over(cy, bo, table)}))
    if way == "returns":
        expect(bo.post(f"/tables/{table['id']}/seats/{table['players'].index(bo.id)}/return"))
    elif way == "joins":
        expect(bo.post(f"{club.path}/members", {}), 200)
    elif way == "the spare leaves":
        expect(spare.delete(club.member(spare)))
    else:
        resign(cy, table)
        local.advance(7 * DAY)
        expect(bo.get(club.path))
        [table] = club.deal()
    assert (bo.look(table)["you"], spare.look(table)["room_id"]) == (table["players"].index(bo.id), None)
    assert (marks(club.look(), "spare")["Bo"], faults(local)) == (None, [])


def test_removing_a_member_shuts_out_their_spare_and_tells_them(local, flat):
    club, cy, bo, spare, table = flat
    expect(spare.post("/handovers", {"code": hand_over(cy, bo, table)}))
    expect(cy.delete(club.member(bo)))
    assert cy.look(table)["seats"][table["players"].index(bo.id)]["left"]
    assert [expect(each.get(club.path))["you_removed"] for each in (bo, cy)] == [True, False]
    expect(patch(cy, club.path, open=False))
    assert refused(bo.get(club.path), 403, "room_closed")["params"] == {"removed": True}
    refused(spare.get(club.path), 403, "room_closed")


def test_a_screen_that_came_in_outlasts_the_closing(local, club):
    tv, late = local.players("TV", "Another TV")
    assert expect(tv.post(f"{club.path}/members", {"screen": True}), 201)["screens"] == [tv.id]
    expect(patch(club.host, club.path, open=False))
    assert len(expect(tv.get(club.path))["members"]) == 3
    refused(late.post(f"{club.path}/members", {"screen": True}), 403, "room_closed")


def test_the_shared_state_follows_who_goes_and_comes(local, three, club):
    cache = RoomCache(local.database, club.id)

    def bo_is_here():
        state = cache.now()
        return state.room.listed[three[1].id].is_here(state.at)

    local.advance(2 * MINUTE + 1)
    club.look()
    assert bo_is_here()
    local.advance(MINUTE)
    assert not bo_is_here()
    expect(three[1].get(club.path))
    assert bo_is_here()
    cache.close()
