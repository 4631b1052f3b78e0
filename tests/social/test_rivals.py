import sqlite3
from contextlib import closing

from tableside.operating import upkeep
from tableside.rivals import views as rivals
from tests.support import expect, refused
from tests.support.games import right_grab


def records(player):
    return [
        (each["name"], each["played"], each["ahead"], each["behind"])
        for each in expect(player.get("/me/rivals"))["rivals"]
    ]


def test_a_rivals_page_has_the_record_by_game_the_run_and_the_games(people, finish, monkeypatch):
    ala, bo, cy = people
    played = [finish(bo, cy, ala), finish(ala, bo, game="victory"), finish(ala, bo)]
    assert (records(ala), records(cy)[0][1:]) == ([("Bo", 3, 2, 1), ("Cy", 1, 1, 0)], (1, 0, 1))

    monkeypatch.setattr(rivals, "A_PAGE", 2)
    page = expect(ala.get(f"/me/rivals/{bo.id}"))
    assert page["games"] == [
        {"game": "kraby", "played": 2, "ahead": 1, "behind": 1},
        {"game": "victory", "played": 1, "ahead": 1, "behind": 0},
    ]
    assert page["run"] == {"outcome": "ahead", "length": 2}
    rest = expect(ala.get(f"/me/rivals/{bo.id}", cursor=page["next"]))
    assert [table["id"] for table in page["tables"] + rest["tables"]] == [
        table["id"] for table in reversed(played)
    ]
    assert rest["next"] is None
    refused(ala.get(f"/me/rivals/{ala.id}"), 404, "not_found")
    refused(ala.get("/me/rivals", cursor="nonsense"), 422, "invalid_request")


def test_figures_keep_practice_apart_and_hold_the_best_time_less_its_handicap(local, people, finish):
    ala, bo, _ = people
    finish(ala, bo, game="horses")
    table = ala.start(ala.host("horses", bots=["easy"]), handicaps_ms=[500, 0])
    state = expect(ala.move(table, {"type": "roll"}))["state"]
    local.advance(800 + 640)
    expect(ala.move(table, right_grab(state)))
    local.advance(2000)
    expect(ala.post(f"/tables/{table['id']}/resign"))
    assert sorted(expect(ala.get("/me/figures"))["figures"], key=lambda each: each["practice"]) == [
        {"game": "horses", "practice": False, "played": 1, "won": 1, "best_ms": None},
        {"game": "horses", "practice": True, "played": 1, "won": 0, "best_ms": 640},
    ]


def test_a_rivals_page_says_who_resigned_and_which_games_a_program_plays(people):
    ala, bo, _ = people
    expect(bo.post(f"/tables/{ala.start(ala.host('kraby', guests=[bo]))['id']}/resign"))
    expect(bo.request("PATCH", "/me", {"program": {"games": ["kraby"]}}))
    pages = [expect(one.get(f"/me/rivals/{other.id}")) for one, other in [(ala, bo), (bo, ala)]]
    resigned = [(game["resigned"], game["rival_resigned"]) for page in pages for game in page["tables"]]
    assert resigned == [(False, True), (True, False)]
    assert [page["program_games"] for page in pages] == [["kraby"], None]


def test_a_deleted_player_is_nobodys_rival(people, finish):
    ala, bo, cy = people
    finish(ala, bo, cy)
    expect(bo.delete("/me"), 204)
    assert records(ala) == [("Cy", 1, 1, 0)]


def test_a_game_counts_once_and_check_and_rebuild_keep_the_totals_true(local, people, finish):
    ala, bo, _ = people
    for _ in range(2):
        finish(ala, bo)
    with closing(sqlite3.connect(local.data_dir / "tableside.db")) as connection, connection:
        connection.execute("DELETE FROM meetings WHERE rowid = 1")
    assert len(list(upkeep.faults(local.database))) == 1
    upkeep.rebuild(local.database)
    assert (records(ala), records(bo)) == ([("Bo", 2, 2, 0)], [("Ala", 2, 0, 2)])
    assert list(upkeep.faults(local.database)) == []
