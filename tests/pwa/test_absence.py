from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.pwa.steps import expect_my_turn, press, sheet, until
from tests.pwa.toasts import expect_toast, record_toasts, toasts


def tell_time_a_minute_ahead(route):
    route.fulfill(json={"now": (datetime.now(UTC) + timedelta(seconds=61)).isoformat()})


def test_after_a_minute_the_host_lets_a_bot_stand_in_until_its_player_returns(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    api.move(ala, table_id)
    host = record_toasts(devices.open(f"/table/{table_id}", player=ala))
    expect(host.locator(".prompt")).to_contain_text("Bo")
    expect(host.get_by_role("button", name="Let a bot stand in")).to_be_hidden()

    host.route("**/time", tell_time_a_minute_ahead)
    host.reload()
    press(host, "Let a bot stand in")
    until(host, lambda: api.events(table_id, "trick_won"))
    press(host, "Menu")
    press(sheet(host), "Game log")
    lines = sheet(host).get_by_role("listitem")
    expect(lines.filter(has_text="Bo plays").last).to_contain_text("(A bot moved.)")
    expect(lines.filter(has_text="Ala plays")).not_to_contain_text("bot")

    press(devices.open(f"/table/{table_id}", player=bo), "Take my seat back")
    expect_toast(host, "Bo is back.")
    expect(lines.filter(has_text="Bo is back.")).to_have_count(1)
    assert not api.table(table_id)["seats"][1]["stand_in"]


def test_the_host_is_offered_a_stand_in_for_an_absent_racer_who_is_not_the_roller(devices, api, ala, bo):
    table_id = api.started("horses", [ala, bo])
    host = devices.open(None, player=ala)
    host.route("**/time", tell_time_a_minute_ahead)
    host.goto(f"/table/{table_id}")
    expect(host.locator(".notice")).to_contain_text("Bo is away.")
    tile = host.locator(".horses-place").first
    under_notice = tile.bounding_box()
    press(host, "Let a bot stand in")
    expect(host.locator(".notice")).to_have_count(0)
    assert tile.bounding_box() == under_notice
    assert api.table(table_id)["seats"][1]["stand_in"]


def test_by_turns_the_host_may_block_a_rival_but_not_unseat_them(devices, api, ala, bo):
    table_id = api.started("kraby", [ala, bo], pace="async", turn_seconds=None)
    host = devices.open(f"/table/{table_id}", player=ala)
    press(host, "Menu")
    seats = host.locator(".menu-seats")
    expect(seats).to_contain_text("Bo")
    expect(host.get_by_role("button", name="Let a bot stand in")).to_have_count(0)

    press(seats, "Block Bo")
    press(sheet(host), "Block Bo")
    expect(seats).to_contain_text("Blocked user")


def test_a_blocked_player_raises_no_toast_and_shows_no_new_name(devices, api, ala, bo, cy):
    table_id = api.started("victory", [bo, ala, cy])
    assert ala.post("/me/blocks", {"player": bo.id}).ok
    assert bo.request("PATCH", "/me", {"name": "Rude"}).ok
    page = record_toasts(devices.open(f"/table/{table_id}", player=ala))
    expect(page.locator(".prompt")).to_have_text("Blocked user is choosing a card")
    assert bo.delete(f"/tables/{table_id}/seats/0").ok
    expect(page.locator("#spoken")).to_contain_text("A bot is standing in for Blocked user.")
    assert toasts(page) == []
    assert "Rude" not in page.content()

    elsewhere = devices.open(player=ala)
    expect(elsewhere.locator(".table-link")).to_contain_text("with Blocked user and Cy")


def test_a_seat_is_handed_to_another_device_and_taken_back(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    api.move(ala, table_id)
    host = record_toasts(devices.open(f"/table/{table_id}", player=ala))
    press(host, "Menu")
    press(host, "Hand seat over")
    code = sheet(host).locator(".big-code")
    expect(code).to_be_visible()

    spare = devices.open()
    spare.get_by_label("Table code").fill(code.inner_text())
    press(spare, "Join")
    spare.get_by_label("Your name").fill("Bo again")
    press(spare, "Take the seat")
    expect_my_turn(spare)
    expect_toast(host, "Bo again plays it now.")
    expect(host.get_by_role("dialog")).to_have_count(0)

    revived = devices.open(f"/table/{table_id}", player=bo)
    press(revived, "Take my seat back")
    expect_my_turn(revived)
    expect(spare.locator(".notice")).to_have_text("You are watching.")


def test_leaving_asks_first_and_seats_a_stand_in(devices, api, ala, bo):
    table_id = api.started("kraby", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=bo)
    press(page, "Menu")
    press(page, "Leave table")
    press(page.get_by_role("dialog", name="Leave table"), "Leave table")
    expect(page.get_by_role("heading", name="Your tables")).to_be_visible()
    assert api.table(table_id)["seats"][1]["stand_in"]
