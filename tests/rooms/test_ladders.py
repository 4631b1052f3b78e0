import csv
import io

import pytest
from openskill.models import PlackettLuce
from sqlalchemy import text

from tableside import upkeep
from tableside.rooms import views
from tests.clients.reference import faults as schema_faults
from tests.rooms.club import Club, faults, resign
from tests.support import expect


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
