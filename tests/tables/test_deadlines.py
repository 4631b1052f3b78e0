import pytest

from tableside.core.clock import DAY, MINUTE, SECOND
from tableside.core.moments import millis
from tableside.tables.due import duties
from tests.support import Player, Server, expect, refused
from tests.support.games import SHORT_TRACK, right_grab, sleep_until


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
        duties.attend(local.runtime.tables, *task)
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
    duties.attend(local.runtime.tables, *work)
    assert [event["type"] for event in ala.events(table, table["version"])] == [
        "auto_play_set",
        "card_played",
    ]


def test_a_deadline_missed_while_the_server_was_off_fires_once(tmp_path):
    with Server(tmp_path / "data", part="serve") as server:
        ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
        table = ala.host("victory", guests=[bo], turn_seconds=2)
    with Server(server.data_dir, part="api") as without_workers:
        table = ala.on_another_connection(without_workers.url).start(table)
    sleep_until(table["deadline"], plus_ms=2000)
    with server:
        ala = ala.on_another_connection()
        ala.wait_for(table, lambda _: len(makers(ala, table)) > 1)
        first, second, *_ = (event for event in ala.events(table) if "by" in event)
    assert [(move["seat"], move["by"]) for move in (first, second)] == [(0, "deadline"), (1, "deadline")]
    assert millis(second["at"]) - millis(first["at"]) >= 2000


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
