import json

import pytest
from playwright.sync_api import expect

from tests.pwa.games.positions import stop_timers
from tests.pwa.steps import aim_at, expect_my_turn, join, press, sheet, stored, table_id_of, tap_at, until
from tests.pwa.toasts import expect_toast, record_toasts
from tests.support.games import SHORT_TRACK


@pytest.fixture
def finished(devices, api, ala, bo):
    """The end screen of a game that its page joined by hand, and the finished table."""
    table_id = api.lobby("victory", [ala], track=SHORT_TRACK)
    page = devices.open(f"/table/{table_id}", player=bo)
    join(page, "Bo")
    # The feed can show the seat before the answer comes, and only with that is the nonce owed.
    until(page, lambda: stored(page)["tables"][table_id]["nonces"])
    page.goto("/settings")
    api.start(ala, table_id)
    table = api.finish(table_id, [ala, bo])
    page.goto(f"/table/{table_id}")
    return page, table


def test_the_record_downloads_and_is_checked(api, finished):
    page, table = finished
    expect(page.locator(".podium-steps b")).to_have_text(["2", "1"])
    expect(page.get_by_text("The shuffle checks out")).to_be_visible()
    expect(page.get_by_text("The revealed seed matches")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    record = json.loads(download.value.path().read_text("utf-8"))
    assert record["result"] == table["result"]
    page.get_by_text("The shuffle checks out").click()
    expect(page.get_by_text("The revealed seed matches")).to_be_visible()
    expect(page.get_by_text("The record holds this device’s nonce")).to_be_visible()

    page.route("**/record", lambda route: route.fulfill(json=record | {"seed": "00" * 32, "nonces": []}))
    page.reload()
    expect(page.get_by_text("The revealed seed does not match")).to_be_visible()
    expect(page.get_by_text("The record lacks this device’s nonce")).to_be_visible()


def test_the_replay_scrubs_and_outlasts_a_rematch(finished, ala):
    page, table = finished
    press(page, "Replay")
    expect(page.locator(".prompt")).to_have_text("The game begins. Ala goes first.")
    record_toasts(page)
    ala.post(f"/tables/{table['id']}/rematch")
    expect_toast(page, "Rematch!")
    page.get_by_role("slider").press("End")
    expect(page.locator(".prompt")).to_have_text("The game is over.")
    page.go_back()
    expect(page.get_by_role("link", name="Go to the rematch")).to_be_visible()

    press(page, "Replay")
    page.get_by_role("slider").press("End")
    expect(page.locator(".prompt")).to_have_text("The game is over.")
    play, back = (aim_at(page.get_by_role("button", name=name)) for name in ["Play", "Back to the result"])
    stop_timers(page)
    tap_at(page, play)
    expect(page.locator(".prompt")).to_have_text("The game begins. Ala goes first.")
    page.clock.run_for(1000)
    expect(page.get_by_role("slider")).to_have_value("1")

    page.evaluate("() => { window.backs = 0; history.back = () => backs++; }")
    tap_at(page, back)
    tap_at(page, back)
    assert page.evaluate("backs") == 1


def test_whoever_asks_for_the_rematch_can_start_it_with_a_fresh_nonce(api, finished):
    page, table = finished
    press(page, "Rematch")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    rematch_id = table_id_of(page)
    assert rematch_id != table["id"]
    assert [event["seat"] for event in until(page, lambda: api.events(rematch_id, "nonce_added"))] == [1]
    press(page, "Start game")
    expect(page.locator(".playmat")).to_be_visible()


def test_the_end_takes_the_focus_and_a_name_there_offers_block(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=ala)
    expect_my_turn(page)
    assert bo.post(f"/tables/{table_id}/resign").ok
    expect(page.get_by_role("heading", name="You win!")).to_be_focused()

    [name] = page.get_by_role("list", name="Scores").get_by_role("button").all()
    name.click()
    press(sheet(page), "Block Bo")
    assert until(page, lambda: ala.get("/me/blocks").json()["players"])[0]["id"] == bo.id
