import hashlib
import json

import pytest
from playwright.sync_api import expect

from tests.pwa.games.positions import stop_timers
from tests.pwa.steps import aim_at, join, press, stored, table_id_of, tap_at, until
from tests.pwa.toasts import expect_toast, record_toasts
from tests.support.games import SHORT_TRACK

# The result's words for a table that differs from a real one only in its seats, scores and places.
RESULT = """async (table) => {
    const { h } = await source("pwa/lib/dom.js");
    const { headline, ranking } = await source("pwa/result/ranking.js");
    const parts = h("div", null, ranking(table, [{ seat: 1, by: "deadline" }]));
    const words = (selector) => [...parts.querySelectorAll(selector)].map((part) => part.textContent);
    return [headline(table, false), words(".place"), words(".who"), words(".note")];
}"""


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


def test_the_result_goes_by_places_and_says_why(devices, api, ala, bo):
    table = ala.host("horses", guests=[bo, api.player("Cy")])
    page = devices.open(inside=True)
    expect(page.get_by_role("article").first).to_be_visible()

    def result(scores, places, by_bots=()):
        seats = [seat | {"mostly_bot": seat["seat"] in by_bots} for seat in table["seats"]]
        return page.evaluate(RESULT, table | {"seats": seats, "places": places, "result": {"scores": scores}})

    assert result([2, 5, 2], [3, 1, 2]) == [
        "Bo wins!",
        ["1", "2", "3"],
        ["BoWinner · A bot made some moves", "Cy", "AlaYou"],
        ["Cy and Ala are level on score, so a tie-break decided their places."],
    ]
    headline, places, _, notes = result([4, 1, 4], [1, 3, 1])
    assert (headline, places, notes) == ("Ala and Cy share the win!", ["1", "1", "3"], [])

    headline, _, rows, notes = result([4, 1, 4], [3, 2, 1], by_bots=[0])
    assert (headline, rows[-1]) == ("Cy wins!", "AlaYou · Played mostly by a bot")
    assert [note[:24] for note in notes] == ["A seat that a bot played"]
    assert result([4, 1, 2], [1, 3, 2], by_bots=[0, 1, 2])[0] == "A bot finished this game"


def test_the_record_downloads_and_is_checked(api, finished):
    page, table = finished
    expect(page.locator(".podium-steps b")).to_have_text(["2", "1"])
    expect(page.get_by_text("The shuffle checks out")).to_be_visible()
    expect(page.get_by_text("The revealed seed matches")).to_be_hidden()
    page.get_by_text("The shuffle checks out").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    record = json.loads(download.value.path().read_text("utf-8"))
    assert record["result"] == table["result"]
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


def test_the_apps_sha256_agrees_with_hashlib_around_every_block_boundary(devices):
    messages = [bytes(range(length)) for length in range(200)]
    digests = devices.open(inside=True).evaluate(
        """async (messages) => {
            const { sha256 } = await source("pwa/lib/sha256.js");
            const { fromHex, toHex } = await source("pwa/lib/bytes.js");
            return messages.map((hex) => toHex(sha256(fromHex(hex))));
        }""",
        [message.hex() for message in messages],
    )
    assert digests == [hashlib.sha256(message).hexdigest() for message in messages]
