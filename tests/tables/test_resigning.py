import pytest

from tableside.core.clock import DAY, SECOND
from tableside.records.record import BadRecord
from tableside.records.verify import verify
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK


def resign(player, table):
    return player.post(f"/tables/{table['id']}/resign")


def record_of(player, table):
    return expect(player.get(f"/tables/{table['id']}/record"))


@pytest.mark.parametrize("game", ["horses", "kraby", "victory"])
def test_the_last_seat_left_wins_at_once_and_the_record_verifies(local, game):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host(game, guests=[bo]))
    expect(ala.move(table, table["legal_moves"][0]))
    ended = expect(resign(ala, table))
    assert (ended["status"], ended["ended_by"], ended["places"]) == ("finished", "resignation", [2, 1])
    assert (ended["result"]["winners"], [seat["resigned"] for seat in ended["seats"]]) == ([1], [True, False])
    assert verify(record_of(bo, table)).result == ended["result"]
    assert [expect(player.get("/me/tables"))["wins"][0]["won"] for player in (ala, bo)] == [0, 1]
    refused(resign(bo, table), 409, "not_playing")


def test_a_bot_plays_a_resigned_seat_out_and_the_earliest_to_resign_is_last(local):
    ala, bo, cy, di = local.players("Ala", "Bo", "Cy", "Di")
    table = ala.start(ala.host("victory", guests=[bo, cy, di], track=SHORT_TRACK, turn_seconds=60))
    seat = f"/tables/{table['id']}/seats/0"
    first = expect(resign(ala, table))
    assert (first["status"], first["host_seat"]) == ("playing", 1)
    assert expect(resign(ala, table))["version"] == first["version"]
    refused(ala.move(table, table["legal_moves"][0]), 409, "not_your_turn")
    refused(ala.post(f"{seat}/return"), 409, "resigned")
    refused(bo.post(f"{seat}/handover"), 409, "resigned")
    expect(resign(cy, table))
    local.advance(DAY)
    ended = bo.look(table)
    assert (ended["ended_by"], ended["places"][0], ended["places"][2]) == ("play", 4, 3)
    assert set(ended["result"]["winners"]) <= {1, 3}
    assert verify(record_of(bo, table)).result == ended["result"]


def test_a_game_with_no_person_left_ends_as_it_stands(local):
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", bots=["easy", "easy"]))
    while not (table := ala.look(table))["state"]["pawns"][0]:
        expect(ala.move(table, table["legal_moves"][-1]))
        local.advance(SECOND)
    ended = expect(resign(ala, table))
    assert (ended["ended_by"], ended["result"]["scores"]) == ("resignation", table["state"]["pawns"])
    assert ended["places"][0] == 3
    record = record_of(ala, table)
    record["events"][-3]["seat"] = 1
    with pytest.raises(BadRecord, match="seat_resigned"):
        verify(record)


def test_only_a_seated_player_resigns_and_only_in_play(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.host("kraby", bots=["easy"])
    refused(resign(ala, table), 409, "not_playing")
    refused(resign(bo, ala.start(table)), 403, "not_seated")


def test_a_host_closes_a_lobby_but_not_a_game(local):
    ala, bo = local.players("Ala", "Bo")
    lobby, playing = ala.host("kraby", guests=[bo]), ala.start(ala.host("kraby", guests=[bo]))
    refused(bo.post(f"/tables/{lobby['id']}/close"), 403, "not_host")
    for _ in range(2):
        assert expect(ala.post(f"/tables/{lobby['id']}/close"))["status"] == "abandoned"
    refused(ala.post(f"/tables/{playing['id']}/close"), 409, "already_started")
