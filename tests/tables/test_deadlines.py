import pytest

from tableside.core.clock import DAY, MINUTE, SECOND
from tableside.core.moments import millis
from tableside.tables.due import duties
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK, right_grab


def makers(player, table):
    return [(event["seat"], event["by"]) for event in player.events(table) if "by" in event]


def test_the_clock_starts_afresh_at_each_decision_and_a_bot_makes_that_one_move(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("kraby", guests=[bo], pace="async"))
    assert millis(table["deadline"]) == local.now + 3 * DAY
    local.advance(DAY)
    slid = expect(ala.move(table, table["legal_moves"][0]))
    assert millis(slid["deadline"]) == local.now + 3 * DAY
    local.advance(3 * DAY - 1)
    assert ala.look(table) == slid
    local.advance(1)
    assert makers(ala, table) == [(0, "player"), (0, "deadline")]
    assert millis(ala.look(table)["deadline"]) == local.now + 3 * DAY


def test_work_that_is_repeated_or_overtaken_by_a_move_has_one_outcome(local):
    ala, bo = local.players("Ala", "Bo")
    repeated, overtaken = (ala.start(ala.host("victory", guests=[bo], turn_seconds=5)) for _ in range(2))
    local.now += 5 * SECOND
    work = local.take_work()
    expect(ala.move(overtaken, overtaken["legal_moves"][0]))
    for task in work * 2:
        duties.attend(local.database, *task)
    assert makers(ala, repeated) == [(0, "deadline")]
    assert makers(ala, overtaken) == [(0, "player")]
    refused(ala.move(repeated, repeated["legal_moves"][0], version=repeated["version"]), 409, "stale_version")


def test_a_move_made_while_the_bot_thinks_wins(local, monkeypatch):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo], turn_seconds=5))
    monkeypatch.setattr(
        "tableside.core.clock.sleep_until", lambda _: expect(ala.move(table, table["legal_moves"][0]))
    )
    local.advance(5 * SECOND)
    assert makers(ala, table) == [(0, "player")]


def test_a_bots_move_stands_when_only_a_setting_changed_while_it_thought(local, monkeypatch):
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", bots=["hard"]), first_seat=1)
    seat = f"/tables/{table['id']}/seats/0"
    monkeypatch.setattr(
        "tableside.core.clock.sleep_until", lambda _: ala.request("PATCH", seat, {"auto_play": True})
    )
    [work] = local.take_work()
    duties.attend(local.database, *work)
    assert [event["type"] for event in ala.events(table, table["version"])] == [
        "auto_play_set",
        "card_played",
    ]


def test_a_missed_kraby_turn_is_one_deadline_and_one_miss_and_three_bring_the_stand_in(local):
    ala = local.player("Ala")
    table = ala.start(ala.host("kraby", bots=["easy"], pace="async"))
    for missed in (1, 2, 3):
        assert not ala.look(table)["seats"][0]["stand_in"]
        local.advance(3 * DAY)
        made = [event for event in ala.events(table) if event.get("by") == "deadline"]
        assert len({event["at"] for event in made}) == missed
        assert [event["type"] for event in made].count("tile_slid") == missed
    assert len(made) > missed
    assert ala.look(table)["seats"][0]["stand_in"]


@pytest.mark.parametrize("game", ["horses", "kraby", "victory"])
def test_a_server_that_was_off_past_a_deadline_gives_back_the_time_that_was_left(local, game):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host(game, guests=[bo], turn_seconds=60))
    local.advance(20 * SECOND)

    local.switch_off(DAY)
    local.advance()
    assert millis(ala.look(table)["deadline"]) == local.now + 40 * SECOND
    local.advance(40 * SECOND - 1)
    assert makers(ala, table) == []
    local.advance(1)
    assert set(makers(ala, table)) == {(0, "deadline")}


def test_outages_that_end_before_the_deadline_are_each_made_up_for_once(local):
    ala, bo = local.players("Ala", "Bo")
    local.switch_off(DAY)
    table, began = ala.start(ala.host("victory", guests=[bo], turn_seconds=60)), local.now
    for _ in range(2):
        local.advance(5 * SECOND)
        local.switch_off(10 * SECOND)

    local.advance(began + 80 * SECOND - 1 - local.now)
    assert makers(ala, table) == []
    local.advance(1)
    assert makers(ala, table) == [(0, "deadline")]


def test_a_deadline_waits_while_no_api_runs(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo], turn_seconds=60))
    local.switch_off(0)

    local.now += DAY
    local.run(*local.lease())

    assert ala.look(table)["version"] == table["version"]


def test_a_deadline_that_passed_with_only_the_players_away_fires_once_however_late(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo], turn_seconds=60))
    local.now += 61 * SECOND

    local.switch_off(DAY)
    local.advance()

    assert makers(ala, table) == [(0, "deadline")]
    assert millis(ala.look(table)["deadline"]) == local.now + 60 * SECOND


def test_after_three_misses_in_a_row_a_bot_plays_on_until_the_player_returns(local):
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", bots=["easy"], pace="async", bot_delay_ms=700))
    local.advance(6 * DAY + MINUTE)
    expect(ala.move(table, ala.look(table)["legal_moves"][0]))
    local.advance(6 * DAY + MINUTE)
    assert not ala.look(table)["seats"][0]["stand_in"]

    while not (waiting := ala.look(table))["seats"][0]["stand_in"]:
        local.advance(millis(waiting["deadline"]) - local.now if waiting["deadline"] else SECOND)
    local.advance(5 * SECOND)
    own = [by for seat, by in makers(ala, table) if seat == 0]
    assert own[:7] == ["deadline", "deadline", "player", "deadline", "deadline", "deadline", "bot"]

    assert not expect(ala.post(f"/tables/{table['id']}/seats/0/return"))["seats"][0]["stand_in"]
    local.advance(MINUTE)
    assert ala.look(table)["legal_moves"]


def test_a_deadline_rolls_for_a_late_player_but_never_grabs(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("horses", guests=[bo], turn_seconds=2))
    local.advance(2000 + 800 + 19_999)
    assert (ala.look(table)["state"]["phase"], ala.look(table)["deadline"]) == ("grab", None)
    local.advance(1)
    assert makers(ala, table) == [(0, "deadline")]
    assert ala.look(table)["state"]["last_round"]["grabs"] == []


def test_in_async_horses_whoever_never_looks_is_out_and_a_look_gives_the_others_no_time(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("horses", guests=[bo], pace="async"))
    local.advance(DAY)
    state = expect(ala.move(table, {"type": "look"}))["state"]
    local.advance(5000)
    assert expect(ala.move(table, right_grab(state)))["deadline"] == table["deadline"]
    local.advance(2 * DAY)
    assert makers(ala, table) == [(0, "player"), (0, "player"), (1, "deadline")]
    assert ala.look(table)["state"]["last_round"]["winner"] == 0


@pytest.mark.parametrize("game", ["horses", "kraby", "victory"])
@pytest.mark.parametrize("pace", ["live", "async"])
def test_a_timed_table_that_everybody_forgets_still_ends(local, game, pace):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host(game, guests=[bo], pace=pace, turn_seconds=3600))
    local.advance(DAY)
    assert ala.look(table)["status"] == "finished"


def test_auto_play_makes_only_moves_and_no_others(local):
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", bots=["easy"], track={**SHORT_TRACK, "goal": 30}))
    assert expect(ala.request("PATCH", f"/tables/{table['id']}/seats/0", {"auto_play": True}))["seats"][0][
        "auto_play"
    ]
    refused(ala.request("PATCH", f"/tables/{table['id']}/seats/1", {"auto_play": True}), 403, "not_your_seat")
    while (table := ala.look(table))["status"] == "playing":
        assert len(table["legal_moves"]) > 1
        expect(ala.move(table, table["legal_moves"][0]))
        local.advance()
    made_for_her = [event["version"] for event in ala.events(table) if event.get("by") == "auto"]
    assert {len(ala.look(table, at=version - 1)["legal_moves"]) for version in made_for_her} == {1}
