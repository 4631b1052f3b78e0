import csv
import io
from itertools import combinations, product

import pytest
from openskill.models import PlackettLuce
from sqlalchemy import text

from tableside.core.clock import DAY
from tableside.operating import upkeep
from tableside.rooms import scoring, views
from tableside.rooms.rows.standings import Rating
from tests.clients.reference import faults as schema_faults
from tests.rooms.club import Club, faults, resign
from tests.support import expect
from tests.support.games import SHORT_TRACK, move_once_each


def ladder(club):
    return expect(club.host.get(f"{club.path}/ratings"))["ratings"]


def test_a_ladder_follows_openskill_and_is_provisional_at_first(local):
    club, model = Club(local.players("Bo", "Ala")), PlackettLuce()
    teams, history = [[model.rating()], [model.rating()]], []
    for played in range(1, 11):
        club.play()
        teams = model.rate(teams)
        history.append(round(1500 + 40 * (teams[0][0].mu - 25)))
        assert [(row["name"], row["played"], row["provisional"]) for row in ladder(club)] == [
            (name, played, played < 10) for name in ("Ala", "Bo")
        ]
    best = ladder(club)[0]
    assert (best["rating"], [point["rating"] for point in best["history"]]) == (history[-1], history)
    assert schema_faults("Rating", best) == []


def after_a_game(places, before=None):
    placed = {f"player {seat}": place for seat, place in enumerate(places)}
    ratings = before or [None] * len(places)
    return scoring.rated("kraby", 0, placed, dict(zip(placed, ratings, strict=True)))


def every_finish(players):
    """Each way in which that many can finish, best first."""
    for falls in product((False, True), repeat=players - 1):
        places = [1]
        for is_behind in falls:
            places.append(len(places) + 1 if is_behind else places[-1])
        yield places


@pytest.mark.parametrize("players", range(2, 7))
def test_between_players_rated_alike_a_better_place_gains_more_and_a_shared_one_the_same(players):
    for places, stronger in product(every_finish(players), (None, 0, players - 1)):
        before = [
            Rating("kraby", f"player {seat}", 34, 3, 20, []) if seat == stronger else None
            for seat in range(players)
        ]
        after = after_a_game(places, before)
        for a, b in combinations(set(range(players)) - {stronger}, 2):
            if places[a] == places[b]:
                assert (after[a].mu, after[a].sigma) == (after[b].mu, after[b].sigma), places
            else:
                assert scoring.shown(after[a].mu) > scoring.shown(after[b].mu), places


def test_a_shared_place_is_the_mean_over_the_orders_that_it_could_have_been():
    first, second, third, fourth = (each.mu for each in after_a_game([1, 2, 3, 4]))
    level = (first + second) / 2
    assert [each.mu for each in after_a_game([3, 1, 4, 1])] == pytest.approx([third, level, fourth, level])


def test_equal_ratings_share_a_place_on_the_ladder(local):
    club = Club(local.players("Ala", "Bo", "Cy", "Di", "Ed", "Flo"))
    club.play()
    assert [row["place"] for row in ladder(club)] == [1, 1, 3, 3, 5, 5]


def test_only_those_who_moved_are_compared_and_it_takes_two(local, three, club):
    club.deal("victory", track=SHORT_TRACK, turn_seconds=60)
    [table] = club.start()
    first, second, _ = (club.people[member] for member in table["players"])
    move_once_each([first, second], table)
    local.advance(DAY)
    rated = ladder(club)
    assert {row["player"] for row in rated} == {first.id, second.id}
    club.deal("victory", track=SHORT_TRACK, turn_seconds=60)
    [table] = club.start()
    move_once_each([club.people[table["players"][0]]], table)
    local.advance(DAY)
    assert (club.round["status"], ladder(club), faults(local)) == ("finished", rated, [])


def test_an_upgrade_makes_the_ladders_afresh(local, club):
    club.play()
    before = ladder(club)
    with local.database.write() as session:
        session.run(text("UPDATE ratings SET mu = 25.9"))
        session.run(text("UPDATE counters SET value = 3 WHERE name = 'rebuilt_for_snapshot_format'"))
    upkeep.upgrade(local.database)
    assert ladder(club) == before


def test_games_with_hints_handicaps_or_bots_give_points_but_no_rating(three, club):
    club.play(hints=True)
    club.play("horses", even_up=True)
    [table] = club.deal("horses")
    club.host.start(table, handicaps_ms=[0, 100, 0])
    club.finish(table)
    expect(club.host.post(f"{club.path}/members", {"bot": "easy"}), 201)
    club.deal()
    [table] = club.start()
    for person in reversed(three):
        resign(person, table)
    assert (club.points["Ala"], ladder(club)) == (37, [])


def test_a_game_counts_once_however_often_its_job_runs(local, club):
    club.open_series(games=["kraby"] * 3)
    club.finish(club.start()[0])
    for job in local.lease() * 3:
        local.run(job)
    assert (club.points["Ala"], ladder(club)[0]["played"], club.round["number"]) == (10, 1, 2)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE standings SET points = points + 1",
        "DELETE FROM standings",
        "UPDATE ratings SET mu = 1",
        "DELETE FROM ratings",
        "UPDATE room_tables SET lineup = replace(lineup, 'true', 'false')",
    ],
)
def test_check_finds_damage_and_rebuild_mends_it(local, club, damage):
    club.play()
    club.play()
    before = club.look(), ladder(club)
    with local.database.write() as session:
        session.run(text(damage))
    assert [fault for fault in faults(local) if fault.startswith(f"Room {club.id}")]
    upkeep.rebuild(local.database)
    assert (faults(local), (club.look(), ladder(club))) == ([], before)


def test_results_outlast_their_tables(local, club):
    club.play()
    before = club.look(), ladder(club)
    with local.database.write() as session:
        for name in ("events", "members", "tables"):
            session.run(text(f"DELETE FROM {name}"))
    upkeep.rebuild(local.database)
    assert (club.look(), ladder(club)) == before
    club.play()


def test_past_series_are_paged_and_saved_with_names_as_text(local, monkeypatch):
    monkeypatch.setattr(views, "SERIES_A_PAGE", 2)
    club = Club(local.players("=1+1", 'Żo, "Z"'))
    club.play()
    for name in ("Second", "Third"):
        club.open_series(name=name)
    page = expect(club.host.get(f"{club.path}/series"))
    last = expect(club.host.get(f"{club.path}/series", cursor=page["next"]))
    assert ([each["name"] for each in page["series"] + last["series"]], last["next"]) == (
        ["Third", "Second", None],
        None,
    )
    saved = club.host.get(f"{club.path}/series/{last['series'][0]['id']}/standings.csv")
    assert list(csv.reader(io.StringIO(saved.content.decode("utf-8-sig")))) == [
        ["place", "name", "points", "played", "won"],
        ["1", "'=1+1", "10", "1", "1"],
        ["2", 'Żo, "Z"', "0", "1", "0"],
    ]


def saved(club, delimiter=","):
    answer = club.host.get(f"{club.path}/series/{club.look()['series']['id']}/standings.csv")
    return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=delimiter))


@pytest.mark.parametrize("name", ["x;=1+1;", 'x;"=1+1";', "x,y; @A1", ";-1"])
def test_no_name_makes_a_formula_where_a_spreadsheet_splits_on_semicolons(local, name):
    club = Club(local.players(name, "Bo"))
    club.play()
    cells = [cell.lstrip(' "') for mark in ",;" for row in saved(club, mark) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []
    assert name in [row[1].replace("'", "") for row in saved(club)]


def test_saved_standings_tell_namesakes_and_bots_apart(local):
    club = Club(people := local.players("Anna", "Anna", "Anna 2", "Pixel"))
    for _ in range(2):
        expect(club.host.post(f"{club.path}/members", {"bot": "easy"}), 201)
    club.deal("victory")
    [table] = club.start()
    for person in people:
        resign(person, table)
    assert {row[1] for row in saved(club)[1:]} == {"Anna 1", "Anna 3", "Anna 2", "Pixel 1", "Pixel 2", "Robo"}


@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_namesakes_keep_their_numbers_when_one_goes(local, how):
    host, first, second = people = local.players("Host", "Anna", "An\u200bna")
    club = Club(people)
    club.play()

    def numbers():
        [series, *_] = expect(host.get(f"{club.path}/series"))["series"][::-1]
        return {row["player"]: row["namesake"] for row in series["standings"]}

    assert numbers() == (kept := {host.id: None, first.id: 1, second.id: 2})
    expect((first if how == "leaves" else host).delete(club.member(first)))
    assert (numbers(), club.look()["members"][1]["namesake"]) == (kept, 2)
    assert club.look()["series"]["arrivals"] == [each.id for each in people]
    club.open_series()
    assert numbers() == kept
