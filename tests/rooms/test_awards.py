"""The awards at the end of a series."""

from tableside.core.clock import SECOND
from tableside.rooms.awards import Award, awards
from tableside.rooms.rows.series import Lineup, RoomTable
from tests.rooms.club import faults
from tests.support import expect
from tests.support.games import right_grab


def played(game, players, **feats):
    return RoomTable("", "", "", 1, 0, game, "finished", 0, 1, None, Lineup(list(players), feats=feats))


def test_figures_are_tallied_over_the_games_and_each_player_gets_what_they_did_best():
    given = awards(
        [
            played("horses", "ABC", quickest={0: 500, 1: 700, 2: 900}, right={0: 4, 1: 3, 2: 1}),
            played("horses", "DB", quickest={0: 800, 1: 600}, right={0: 1, 1: 3}),
            played("victory", "CE", jump={0: 3}),
            played("gone", "EA", stack={0: 9}),
        ]
    )
    assert given == {
        "A": Award("horses", "quickest", 500, best=True),
        "B": Award("horses", "right", 6, best=True),
        "C": Award("victory", "jump", 3, best=True),
        "D": Award("horses", "quickest", 800, best=False),
    }


def test_those_who_are_level_get_different_awards_where_they_can():
    given = awards([played("kraby", "AB", group={0: 5, 1: 5}, slide={0: 4, 1: 4})])
    assert [(award.feat, award.best) for award in given.values()] == [("group", True), ("slide", True)]


def test_awards_come_from_the_logs_once_the_evening_has_ended(local, three, club):
    def by_name():
        return {row["name"]: row["award"] for row in club.look()["series"]["standings"]}

    ala, bo, _ = three
    club.deal("horses")
    [table] = club.start()
    expect(club.people[table["players"][0]].move(table, {"type": "roll"}))
    local.now += 1500
    for player, ms in ((ala, 650), (bo, 420)):
        expect(player.move(table, right_grab(ala.look(table)["state"]) | {"reaction_ms": ms}))
    local.advance(SECOND)
    club.finish(table)
    assert by_name() == {"Ala": None, "Bo": None, "Cy": None}

    expect(ala.post(f"{club.path}/end", {}))
    assert by_name() == {
        "Ala": {"game": "horses", "feat": "right", "value": 1, "best": True},
        "Bo": {"game": "horses", "feat": "quickest", "value": 420, "best": True},
        "Cy": None,
    }
    assert faults(local) == []


def test_a_move_that_was_taken_back_earns_nothing(three, club):
    club.deal("victory", takebacks=True)
    [table] = club.start()
    seated = [club.people[member] for member in table["players"]]
    for player in seated:
        expect(player.move(table, player.look(table)["legal_moves"][0]))
    assert any(event["type"] == "trick_won" for event in club.host.events(table))
    expect(seated[-1].post(f"/tables/{table['id']}/takeback"))
    for player in seated[:-1]:
        expect(player.post(f"/tables/{table['id']}/takeback/accept"))
    for player in seated[1:]:
        expect(player.post(f"/tables/{table['id']}/resign", {}))
    ended = expect(club.host.post(f"{club.path}/end", {}))
    assert [row["award"] for row in ended["series"]["standings"]] == [None] * 3
