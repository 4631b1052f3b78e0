"""A game that raises, or has been uninstalled."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tableside.core.clock import DAY, MINUTE
from tableside.games.registry import GAMES
from tableside.operating import admin, upkeep
from tableside.tables.due import outages
from tests.rooms.club import Club
from tests.support import expect, refused


@contextmanager
def uninstalled(game):
    """It comes back at its own place in the list, whose order the API's reference keeps."""
    with patch.dict(GAMES):
        del GAMES[game]
        yield


@pytest.fixture
def tables(local):
    ala, bo = local.players("Ala", "Bo")
    return ala, bo, *(ala.start(ala.host(game, guests=[bo], pace="async")) for game in ("kraby", "victory"))


@pytest.mark.parametrize("method", ["view", "to_act"])
def test_a_game_that_raises_spoils_only_its_own_table(tables, monkeypatch, method):
    ala, _, kraby, victory = tables
    with monkeypatch.context() as patched:
        patched.setattr(type(GAMES["kraby"].rules), method, lambda *_: 1 / 0)
        refused(ala.get(f"/tables/{kraby['id']}"), 500, "internal_error")
        assert victory["id"] in [table["id"] for table in expect(ala.get("/me/tables"))["tables"]]
        assert [item["table"]["id"] for item in expect(ala.get("/me/feed"))["items"]] == [victory["id"]]
        expect(ala.move(victory, victory["legal_moves"][0]))
    assert ala.look(kraby)["version"] == kraby["version"]


def test_an_uninstalled_games_tables_say_so_and_come_back_with_it(local, tables):
    ala, bo, kraby, victory = tables
    expect(bo.post(f"/tables/{victory['id']}/resign"))
    club = Club(local.players("Cy", "Di"))
    club.open_series(games=["kraby", "kraby"], options={"pace": "async"})
    with uninstalled("kraby"):
        assert refused(ala.get(f"/tables/{kraby['id']}"), 409, "game_not_installed")["params"] == {
            "game": "kraby"
        }
        mine = expect(ala.get("/me/tables"))
        assert ([table["id"] for table in mine["tables"]], mine["not_installed"]) == (
            [victory["id"]],
            [{"id": kraby["id"], "game": "kraby"}],
        )
        expect(ala.get("/me/feed"))
        club.join(local.player("Ed"))
        expect(club.host.delete("/me"), 204)
        upkeep.rebuild(local.database)
        assert list(upkeep.faults(local.database)) == []
        [listed] = admin.tables(local.database, kraby["id"], 1)
        assert (listed["game"], listed["status"]) == ("kraby", "not_installed")
        local.now += 4 * DAY
        local.advance(MINUTE)

    local.advance(MINUTE)

    back = ala.look(kraby)
    assert (back["state"], back["to_act"]) == (kraby["state"], [0])
    assert back["deadline"] > kraby["deadline"]


@pytest.mark.parametrize("days_away", [59, 61])
def test_no_table_expires_for_the_time_in_which_its_game_was_away(local, days_away):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("kraby", guests=[bo]))
    with uninstalled("kraby"):
        local.now += days_away * DAY
        outages.note_missing_games(local.database)
        local.advance()

    local.advance(59 * DAY)
    assert ala.look(table)["status"] == "playing"
    local.advance(2 * DAY)
    assert ala.look(table)["status"] == "abandoned"


@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize("step", ["leave", "end", "ban", "close"])
def test_a_room_is_not_held_up_by_a_table_whose_game_is_missing(local, has_begun, step):
    ala, bo, cy = local.players("Ala", "Bo", "Cy")
    club = Club([ala, bo, cy])
    [table] = club.deal("kraby")
    if has_begun:
        club.start()
    with uninstalled("kraby"):
        match step:
            case "leave":
                expect(cy.delete(f"{club.path}/members/{cy.id}"))
            case "end":
                expect(ala.post(f"{club.path}/end", {}))
                club.deal("victory")
            case "ban":
                admin.ban(local.database, ala.id)
            case "close":
                admin.close(local.database, club.id)
        local.advance(MINUTE)

    local.advance(MINUTE)
    if step in ("leave", "end") and not has_begun:
        club.start()
    assert bo.look(table)["game"] == "kraby"
    assert list(upkeep.faults(local.database)) == []
