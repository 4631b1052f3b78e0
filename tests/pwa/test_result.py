import hashlib
import json

import pytest
from playwright.sync_api import expect

from tests.pwa.games.positions import stop_timers
from tests.pwa.steps import join, press, table_id_of, until
from tests.support.games import SHORT_TRACK


@pytest.fixture
def finished(devices, api, ala, bo):
    """The end screen of a game that its page joined by hand, and the finished table."""
    table_id = api.lobby("victory", [ala], track=SHORT_TRACK)
    page = devices.open(f"/table/{table_id}", player=bo)
    join(page, "Bo")
    page.goto("/settings")
    api.start(ala, table_id)
    table = api.finish(table_id, [ala, bo])
    page.goto(f"/table/{table_id}")
    return page, table


def test_the_record_downloads_and_the_replay_scrubs(finished):
    page, table = finished
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_text("utf-8"))["result"] == table["result"]

    press(page, "Replay")
    expect(page.locator(".prompt")).to_have_text("The game begins. Ala goes first.")
    page.get_by_role("slider").press("End")
    expect(page.locator(".prompt")).to_have_text("The game is over.")
    press(page, "Play")
    expect(page.get_by_role("slider")).to_have_value("1")
    press(page, "Back to the result")
    press(page, "Replay")
    expect(page.get_by_role("slider")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Score breakdown")).to_be_visible()


def test_a_double_tap_leaves_the_replay_for_the_result_and_no_further(finished):
    page, _ = finished
    press(page, "Replay")
    page.evaluate("() => { window.backs = 0; history.back = () => backs++; }")
    stop_timers(page)
    page.get_by_role("button", name="Back to the result").dblclick()
    assert page.evaluate("backs") == 1


def test_a_record_with_another_seed_and_no_nonce_is_called_out(api, finished):
    page, table = finished
    expect(page.get_by_text("The revealed seed matches")).to_be_visible()
    expect(page.get_by_text("The record holds this device’s nonce")).to_be_visible()

    record = api.get(f"/tables/{table['id']}/record")
    page.route("**/record", lambda route: route.fulfill(json=record | {"seed": "00" * 32, "nonces": []}))
    page.reload()
    expect(page.get_by_text("The revealed seed does not match")).to_be_visible()
    expect(page.get_by_text("The record lacks this device’s nonce")).to_be_visible()


def test_a_rematch_gets_a_fresh_nonce_from_this_phone(api, finished):
    page, table = finished
    press(page, "Rematch")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    rematch_id = table_id_of(page)
    assert rematch_id != table["id"]
    assert [event["seat"] for event in until(page, lambda: api.events(rematch_id, "nonce_added"))] == [1]


def test_the_apps_sha256_agrees_with_hashlib_around_every_block_boundary(devices):
    messages = [bytes(range(length)) for length in range(200)]
    digests = devices.open().evaluate(
        """async (messages) => {
            const { sha256 } = await import("/lib/sha256.js");
            const { fromHex, toHex } = await import("/lib/bytes.js");
            return messages.map((hex) => toHex(sha256(fromHex(hex))));
        }""",
        [message.hex() for message in messages],
    )
    assert digests == [hashlib.sha256(message).hexdigest() for message in messages]
