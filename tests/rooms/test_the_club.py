import io

import openpyxl
import pytest

from tableside.core.clock import HOUR, MINUTE
from tests.rooms.club import NAMES, Club, faults, patch, resign
from tests.support import expect, refused

LEAGUE = {"games": ["kraby"] * 3, "options": {"pace": "async"}}


def cells(answer):
    rows = openpyxl.load_workbook(io.BytesIO(answer.content)).active.iter_rows()
    return [[cell.value if cell.data_type in "sn" else cell for cell in row] for row in rows]


def test_a_game_with_a_box_gives_points_and_no_rating_and_can_be_corrected(local, three, club):
    ala, bo, cy = three
    first = expect(club.enter({ala: 7.5, bo: 7.5, cy: -2}, game="kraby"), 201)
    assert [(each["place"], each["points"]) for each in first["scores"]] == [(1, 8), (1, 8), (3, 0)]
    assert (club.points, club.round) == ({"Ala": 8, "Bo": 8, "Cy": 0}, None)
    assert expect(ala.get(f"{club.path}/ratings"))["ratings"] == []
    second = expect(club.enter({ala: 9, bo: 3}, lowest_wins=True, replaces=first["id"]), 201)
    refused(club.enter({ala: 1, bo: 3}, replaces=first["id"]), 404, "not_found")
    assert (club.points, expect(bo.get(f"{club.path}/results"))["results"]) == (
        {"Bo": 10, "Ala": 0},
        [second],
    )
    [table] = club.play()
    refused(ala.delete(f"{club.path}/results/{table['id']}"), 404, "not_found")
    refused(ala.delete(f"{Club([ala]).path}/results/{second['id']}"), 404, "not_found")
    refused(bo.delete(f"{club.path}/results/{second['id']}"), 403, "not_host")
    assert faults(local) == []
    expect(ala.delete(f"{club.path}/results/{second['id']}"), 204)
    assert (club.points, faults(local)) == ({"Ala": 10, "Bo": 5, "Cy": 0}, [])


def test_wrong_scores_are_refused(local, three, club):
    ala, bo, _ = three
    for scores in ({ala: 1}, {ala: 1, local.player("Di"): 2}, {ala: 1, bo: "2"}, {ala: 1, bo: True}):
        refused(club.enter(scores), 422, "invalid_request")
    twice = [{"member": ala.id, "score": 1}] * 2
    refused(ala.post(f"{club.path}/results", {"game": "Go", "scores": twice}), 422, "invalid_request")
    assert club.look()["series"] is None


def test_entering_scores_keeps_the_evening_open(local, three, club):
    for _ in range(2):
        expect(club.enter({three[0]: 1, three[1]: 0}), 201)
        local.advance(7 * HOUR)
    assert (club.look()["series"]["status"], club.points["Ala"]) == ("open", 20)


def test_a_season_adds_up_the_best_series_that_began_in_it(local, three, club):
    ala, bo, cy = three
    expect(club.enter({ala: 1, bo: 0}), 201)
    refused(bo.post(f"{club.path}/seasons", {"name": "Mine"}), 403, "not_host")
    autumn = expect(ala.post(f"{club.path}/seasons", {"name": "Autumn", "best_of": 2}), 201)
    for scores in ({ala: 3, bo: 2, cy: 1}, {ala: 2, bo: 3, cy: 1}, {bo: 2, cy: 1, ala: 0}, {cy: 1, ala: 0}):
        club.open_series()
        expect(club.enter(scores), 201)
    expect(ala.post(f"{club.path}/seasons", {"name": "Winter"}), 201)
    winter, ended = expect(cy.get(f"{club.path}/seasons"))["seasons"]
    assert (winter["standings"], ended["ended_at"]) == ([], winter["started_at"])
    rows = {row["name"]: (row["place"], row["points"], row["attended"]) for row in ended["standings"]}
    assert rows == {"Bo": (1, 20, 3), "Ala": (2, 15, 4), "Cy": (2, 15, 4)}
    path = f"{club.path}/seasons/{autumn['id']}/standings"
    assert cells(cy.get(f"{path}.xlsx"))[:2] == [
        ["place", "name", "points", "attended", "won"],
        [1, "Bo", 20, 3, 2],
    ]
    assert "1,Bo,20,3,2" in cy.get(f"{path}.csv").text
    assert cells(cy.get(f"{path}.xlsx", language="sv"))[0] == ["plats", "namn", "poäng", "närvaro", "vunna"]
    expect(patch(ala, club.path, open=False))
    stranger = local.player("Di")
    for part in (f"{path}.xlsx", f"{path}.csv", f"{club.path}/seasons", f"{club.path}/results"):
        refused(stranger.get(part), 403, "room_closed")


def test_a_game_that_a_member_never_saw_is_neither_played_nor_attended(local, three, club):
    ala, bo, cy = three
    expect(ala.post(f"{club.path}/seasons", {"name": "Autumn"}), 201)
    club.deal()
    [table] = club.start()
    expect(ala.delete(f"/tables/{table['id']}/seats/{table['players'].index(cy.id)}"))
    for person in (ala, bo):
        resign(person, table)
    local.advance(MINUTE)
    [season] = expect(ala.get(f"{club.path}/seasons"))["seasons"]
    for rows, figure in ((club.look()["series"]["standings"], "played"), (season["standings"], "attended")):
        assert {row["name"]: row[figure] for row in rows} == {"Ala": 1, "Bo": 1, "Cy": 0}
    assert faults(local) == []


def test_namesakes_keep_their_numbers_in_a_season_when_one_leaves(local):
    club = Club(people := local.players("Ala", "Ala", "Ala"))
    expect(club.host.post(f"{club.path}/seasons", {"name": "Autumn"}), 201)
    expect(club.enter({person: -number for number, person in enumerate(people)}), 201)
    expect(people[1].delete(club.member(people[1])))
    club.open_series()
    [season] = expect(club.host.get(f"{club.path}/seasons"))["seasons"]
    assert [row["namesake"] for row in season["standings"]] == [1, 2, 3]


def test_sitting_out_one_of_tonights_games_costs_no_round_of_a_new_league(three, club):
    expect(patch(three[1], club.member(three[1]), playing=False, one_game=True))
    club.open_series(**LEAGUE)
    assert club.seated == [["Ala", "Bo", "Cy"]]


def test_names_stay_text_in_a_workbook(local):
    names = ["=1+1", "007", "<r>a & b</r>", "http://127.0.0.1/", "{=A1}", "Żaneta; 1,5", "a\uffff"]
    club = Club(people := local.players(*names))
    result = expect(club.enter({person: -number for number, person in enumerate(people)}), 201)
    rows = cells(people[0].get(f"{club.path}/series/{result['series_id']}/standings.xlsx"))
    assert [row[1] for row in rows[1:-1]] == names[:-1]


@pytest.mark.parametrize("begun_by", ["a round", "a series"])
def test_an_evening_is_held_beside_a_league(local, three, club, begun_by):
    ala, bo, cy = three
    league = club.open_series(**LEAGUE)
    if begun_by == "a series":
        club.open_series()
    club.play()
    expect(patch(cy, club.member(cy), playing=False, one_game=True))
    club.finish(league["round"]["tables"][0], key=lambda person: person is not bo)
    local.advance()
    for _ in range(2):
        room = expect(ala.post(f"{club.path}/end", {}))
    assert (room["series"]["status"], club.points) == ("finished", {"Ala": 10, "Bo": 5, "Cy": 0})
    beside = room["league"]
    assert (beside["status"], beside["round"]["number"], beside["standings"][0]["name"]) == ("open", 2, "Bo")
    assert len(beside["round"]["tables"][0]["players"]) == 3
    local.advance(8 * HOUR)
    assert (club.look()["series"]["id"], club.look()["league"], faults(local)) == (league["id"], None, [])


def test_a_watch_key_gives_away_no_table_of_a_league_beside(local, three, club):
    [table] = club.open_series(**LEAGUE)["round"]["tables"]
    club.open_series()
    key = expect(club.host.post(f"{club.path}/watch-key", {}), 201)["key"]
    [item] = expect(local.player().get(f"/watch/{key}/feed"))["items"]
    assert item["room"]["league"]["round"]["tables"][0]["players"] == table["players"]
    assert [secret for secret in (table["id"], club.id) if secret in str(item)] == []


def test_a_league_beside_ends_by_its_id_or_for_another_league(local, three, club):
    for end in (
        lambda league: expect(club.host.post(f"{club.path}/end", {"series_id": league["id"]})),
        lambda _: club.open_series(**LEAGUE),
    ):
        league = club.open_series(**LEAGUE)
        club.open_series()
        local.advance(HOUR)
        refused(patch(three[1], club.member(three[2]), playing=False), 403, "not_host")
        end(league)
        listed = expect(club.host.get(f"{club.path}/series"))["series"]
        assert {each["id"]: each["status"] for each in listed}[league["id"]] == "finished"
        assert [each["status"] for each in listed].count("open") == 1


def test_at_tables_of_two_the_bye_goes_round(local, three, club):
    club.open_series(**LEAGUE, table_size=2)
    for _ in LEAGUE["games"]:
        played, bye = club.round["tables"]
        assert (len(played["players"]), bye["bye"]) == (2, True)
        club.finish(played)
        local.advance()
    assert (club.points, faults(local)) == ({"Ala": 25, "Bo": 15, "Cy": 5}, [])


def test_a_host_chooses_the_table_size_and_moves_people(local):
    club = Club(local.players(*NAMES[:8]))
    assert [len(table["players"]) for table in club.deal_by("victory", table_size=3)] == [3, 3, 2]
    refused(club.host.post(f"{club.path}/rounds", {"game": "kraby", "table_size": 1}), 422, "invalid_request")
    one, other = club.deal_by("horses", table_size=6)
    a, b = (club.people[table["players"][0]] for table in (one, other))
    expect(patch(club.host, f"/tables/{one['id']}/plan", handicaps_ms=[700, 0, 0, 0]))
    refused(club.seat(a, table_id=other["id"]), 409, "table_full")
    expect(club.seat(a, swap_with=b.id))
    one, other = club.round["tables"]
    assert (one["players"][-1], other["players"][-1], other["handicaps_ms"]) == (b.id, a.id, [0, 0, 0, 700])
    expect(patch(club.host, club.member(b), playing=False))
    expect(club.seat(a, table_id=one["id"]))
    expect(club.seat(b))
    assert [table["players"][-1] for table in club.start()] == [a.id, b.id]
    refused(club.seat(a, swap_with=b.id), 409, "already_started")
    assert faults(local) == []
