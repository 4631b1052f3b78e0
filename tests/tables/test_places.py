import sqlite3
from contextlib import closing

import pytest

from tableside.core.clock import DAY, HOUR, MINUTE
from tableside.operating import upkeep
from tableside.tables.model.places import places, won_by
from tableside.tables.model.table import Seat, Table
from tests.support import expect
from tests.support.games import SHORT_TRACK, move_once_each

PERSON, BOTS_WORK, HALF_AND_HALF = (
    Seat("id", moves=10, has_moved=True, stand_in_moves=made) for made in (0, 6, 5)
)


def finished(game, seats, **result):
    return Table(game, {}, "", None, seats=tuple(seats), result=result)


@pytest.mark.parametrize(
    ("seats", "scores", "placed", "won"),
    [
        ([PERSON] * 3, [7, 7, -2], [1, 1, 3], [0, 1]),
        ([PERSON] * 4, [1, 9, 5, 5], [4, 1, 2, 2], [1]),
        ([BOTS_WORK, PERSON, BOTS_WORK, Seat(bot="easy", moves=10)], [9, 1, 8, 2], [3, 2, 4, 1], [3]),
        ([HALF_AND_HALF, PERSON], [9, 1], [1, 2], [0]),
        ([BOTS_WORK] * 2, [9, 1], [1, 2], []),
    ],
)
def test_seats_are_placed_by_score_and_after_them_those_that_a_stand_in_played(seats, scores, placed, won):
    table = finished("kraby", seats, scores=scores)
    assert (places(table), won_by(table)) == (placed, won)


def test_horses_breaks_ties_at_every_place():
    table = finished("horses", [PERSON] * 4, scores=[9, 2, 2, 2], rosettes=[[3, 4, 5], [], [1], [2]])
    assert places(table) == [1, 4, 3, 2]


def test_a_stand_ins_win_is_not_its_players_in_an_old_store_either(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo], track=SHORT_TRACK, turn_seconds=60))
    move_once_each([ala, bo], table)
    expect(ala.delete(f"/tables/{table['id']}/seats/0"))
    local.advance(DAY)
    ended = ala.look(table)
    assert [seat["mostly_bot"] for seat in ended["seats"]] == [True, True]
    winner = (ala, bo)[ended["result"]["winners"][0]]
    with closing(sqlite3.connect(local.data_dir / "tableside.db")) as connection, connection:
        connection.execute("UPDATE tables SET winner_bits = 3, closed_at = NULL, snapshot = '[1,{}]'")
        connection.execute("DELETE FROM counters")
    upkeep.upgrade(local.database)
    listed = expect(winner.get("/me/tables"))
    assert (listed["tables"][0]["won"], listed["wins"]) == (
        False,
        [{"game": "victory", "played": 1, "won": 0}],
    )


def test_my_tables_come_most_urgent_first_and_closed_ones_by_when_they_ended(local):
    ala, bo = local.players("Ala", "Bo")
    made = {}
    for name, seconds in [
        ("ends last", None),
        ("ends first", None),
        ("soon", 7200),
        ("no limit", None),
        ("late", 9000),
        ("theirs", 9000),
    ]:
        local.advance(MINUTE)
        made[name] = ala.start(ala.host("victory", guests=[bo], turn_seconds=seconds), int(name == "theirs"))
    for name in ("ends first", "ends last"):
        local.advance(HOUR // 4)
        for seat, player in enumerate((ala, bo)):
            expect(player.delete(f"/tables/{made[name]['id']}/seats/{seat}"))
    names = {table["id"]: name for name, table in made.items()}
    listed = [names[table["id"]] for table in expect(ala.get("/me/tables"))["tables"]]
    assert listed == ["soon", "late", "no limit", "theirs", "ends last", "ends first"]
