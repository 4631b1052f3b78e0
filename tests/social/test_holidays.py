from sqlalchemy import text

from tableside.core.clock import DAY
from tableside.core.moments import millis, timestamp
from tableside.identity.rows import people as people_rows
from tableside.operating import upkeep
from tableside.records.verify import verify
from tests.support import expect, refused


def take(local, player, days):
    return player.request("PATCH", "/me", {"away_until": days and timestamp(local.now + days * DAY)})


def days_left(local, player, table):
    return (millis(player.look(table)["deadline"]) - local.now) / DAY


def test_a_holiday_stops_a_by_turns_clock_and_what_was_left_remains_after_it(local, people):
    ala, bo, cy = people
    table = ala.start(ala.host("kraby", guests=[bo], pace="async"))
    live = ala.start(ala.host("kraby", guests=[bo], turn_seconds=30 * 86_400))
    local.advance(DAY)
    until = expect(take(local, ala, 10))["away_until"]
    assert (days_left(local, ala, table), ala.look(live)["deadline"]) == (12, live["deadline"])
    assert [viewer.look(table)["seats"][0]["away_until"] for viewer in (bo, cy)] == [until, None]
    refused(bo.post(f"/tables/{table['id']}/nudge"), 409, "nobody_to_nudge")

    local.advance(4 * DAY)
    assert expect(take(local, ala, None))["holiday_days_left"] == 26
    assert days_left(local, ala, table) == 2
    local.advance(2 * DAY - 1)
    assert ala.look(table)["to_act"] == [0]
    local.advance(1)
    assert (ala.look(table)["to_act"], days_left(local, bo, table)) == ([1], 3)
    expect(bo.post(f"/tables/{table['id']}/resign"))
    assert verify(expect(ala.get(f"/tables/{table['id']}/record"))).result


def test_a_holiday_covers_turns_and_games_that_begin_during_it_and_nobody_elses(local, people):
    ala, bo, _ = people
    expect(take(local, bo, 10))
    victory, horses = (ala.start(ala.host(game, guests=[bo], pace="async")) for game in ("victory", "horses"))
    assert (days_left(local, ala, victory), days_left(local, ala, horses)) == (3, 3)
    local.advance(3 * DAY)
    for table in (victory, horses):
        assert (ala.look(table)["to_act"], days_left(local, ala, table)) == ([1], 10)


def test_a_holiday_neither_swallows_time_lost_to_an_outage_nor_gives_a_rival_any(local, people):
    ala, bo, _ = people
    horses = bo.start(bo.host("horses", guests=[ala], pace="async"))
    expect(take(local, ala, 5))
    kraby = ala.start(ala.host("kraby", guests=[bo], pace="async"))
    local.advance(2 * DAY)
    expect(take(local, ala, 8))
    assert days_left(local, bo, horses) == 1
    expect(bo.post(f"/tables/{horses['id']}/resign"))
    local.advance(8 * DAY)
    local.switch_off(4 * DAY)
    local.advance()
    assert (ala.look(kraby)["to_act"], days_left(local, ala, kraby)) == ([0], 3)


def test_any_year_has_thirty_days(local, people):
    ala = people[0]
    refused(take(local, ala, 31), 422, "invalid_request")
    refused(take(local, ala, -1), 422, "invalid_request")
    expect(take(local, ala, 20))
    local.advance(360 * DAY)
    assert "10.0 left" in refused(take(local, ala, 11), 422, "invalid_request")["detail"]
    local.advance(25 * DAY)
    expect(take(local, ala, 30))


def test_a_holiday_stops_the_clocks_of_the_guests_on_that_phone_and_leaves_them_their_own(local, people):
    ala, bo, _ = people

    def guests_table(name):
        guest = local.player(token=expect(ala.post("/me/guests", {"name": name}), 201)["token"])
        return guest, guest.start(guest.host("kraby", guests=[bo], pace="async"))

    kit, earlier = guests_table("Kit")
    expect(take(local, ala, 10))
    _, later = guests_table("Lu")
    assert [days_left(local, bo, table) for table in (earlier, later)] == [13, 13]
    refused(bo.post(f"/tables/{earlier['id']}/nudge"), 409, "nobody_to_nudge")
    expect(take(local, kit, 4))
    assert days_left(local, bo, earlier) == 13
    expect(take(local, ala, None))
    assert [days_left(local, bo, table) for table in (earlier, later)] == [7, 3]


def test_an_upgrade_extends_a_running_holiday_to_the_guests(local, people, monkeypatch):
    ala, bo, _ = people
    kit = local.player(token=expect(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    table = kit.start(kit.host("kraby", guests=[bo], pace="async"))
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(people_rows, "guests", lambda *_: [])
        expect(take(local, ala, 10))
    assert days_left(local, bo, table) == 3
    with local.database.write() as session:
        session.run(text("UPDATE counters SET value = 3 WHERE name = 'rebuilt_for_snapshot_format'"))
    upkeep.upgrade(local.database)
    assert days_left(local, bo, table) == 13


def test_a_table_whose_game_is_not_installed_is_no_obstacle(local, people):
    ala, bo, _ = people
    kraby, _ = (ala.start(ala.host(game, guests=[bo], pace="async")) for game in ("kraby", "victory"))
    with local.database.write() as session:
        session.run(text("UPDATE tables SET game = 'gone' WHERE game = 'victory'"))
    expect(take(local, ala, 10))
    assert days_left(local, bo, kraby) == 13
