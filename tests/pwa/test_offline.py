"""Play with no server, in a browser whose server has been stopped."""

import json
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from tests.pwa.fingers import Fingers, side_of, target_on, wrong_tile_on
from tests.pwa.steps import expect_my_turn, move_by_touch, press, sheet, table_id_of, until, wait_for_worker
from tests.support import Player, Server
from tests.support.commands import command

SAVED = """() => new Promise((resolve) => {
    indexedDB.open("tableside").onsuccess = ({ target: { result: database } }) => {
        const games = database.transaction("games").objectStore("games");
        games.getAll().onsuccess = ({ target }) => resolve(target.result);
    };
})"""
# As after an upgrade, the server's Python is the one file that the device lacks.
FORGET_PYTHON = """async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("engine")));
    const { url } = (await cache.keys()).find((kept) => /python-\\w+.zip$/.test(kept.url));
    await cache.delete(url);
    return url;
}"""


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def page(devices, own_server):
    page = devices.open(None, secure=True, port=own_server.port)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto("/")
    wait_for_worker(page)
    assert [url for url in asked if "/engine/" in url] == []
    page.get_by_role("link", name="Play with no server").click()
    expect(page.get_by_text("It needs one download, of")).to_be_visible()
    press(page, "Download")
    expect(page.get_by_role("button", name="Kraby")).to_be_visible()
    own_server.stop()
    yield page
    page.close()
    devices.expect_errors("net::ERR_")


def events(page, kind):
    return [event for game in page.evaluate(SAVED) for event in game["events"] if event["type"] == kind]


def after_a_crash(page):
    """A new tab, once the process of this one has been killed."""
    with page.expect_event("crash"), suppress(PlaywrightError):
        page.goto("chrome://crash")
    return page.context.new_page()


def test_practice_goes_to_the_device_outlasts_a_killed_tab_and_leaves_a_true_record(page, tmp_path):
    page.goto("/")
    press(page.get_by_role("article", name="Victory"), "Practice")
    sheet(page).get_by_label("Their speed").select_option("fast")
    sheet(page).get_by_label("Level").select_option("hard")
    press(page, "Play against bots")
    move_by_touch(page, "victory")
    until(page, lambda: any(event["by"] == "bot" for event in events(page, "card_played")))

    page = after_a_crash(page)
    page.goto("/")
    page.locator(".device-games a").click()
    expect_my_turn(page)
    press(page, "Undo")
    until(page, lambda: events(page, "moves_taken_back"))
    press(page, "Hint")
    expect(page.locator(".victory.has-hint")).to_be_visible()
    expect(page.get_by_text("Reconnecting")).to_be_hidden()

    press(page, "Menu")
    press(page, "Resign")
    press(sheet(page), "Resign")
    with page.expect_download() as download:
        press(page, "Download the record")
    download.value.save_as(tmp_path / "record.json")
    assert json.loads((tmp_path / "record.json").read_text("utf-8"))["game"] == "victory"
    verified = command("verify", tmp_path / "record.json")
    assert verified.returncode == 0, verified.stdout + verified.stderr
    press(page, "Review")
    expect(page.locator(".chart")).to_be_visible()


def test_a_shared_phone_covers_each_hand_and_a_full_or_blocked_store_takes_no_move(page):
    press(page, "Kraby")
    page.get_by_label("Player 1").fill("Ala")
    page.get_by_label("Player 2").fill("Bo")
    press(page, "Play together")
    expect(page.locator(".phone-cover")).to_be_visible()
    expect(page.locator(".kraby-hand button")).to_have_count(0)
    page.locator(".phone-cover").get_by_role("button").first.click()
    expect(page.locator(".kraby-hand button").first).to_be_visible()

    page.evaluate(
        "void (IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); })"
    )
    [before] = page.evaluate(SAVED)
    move_by_touch(page, "kraby")
    expect(page.get_by_text("This device has no room left")).to_be_visible()
    assert page.evaluate(SAVED) == [before]

    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto("/offline")
    press(page, "Kraby")
    press(page, "Play against bots")
    expect(page.get_by_text("The browser does not let this site store anything")).to_be_visible()


def test_two_race_on_one_screen_a_second_tab_follows_and_the_server_takes_the_record(page, own_server, check):
    check("offline", page)
    press(page, "Horses")
    page.get_by_label("Player 1").fill("Ala")
    page.get_by_label("Player 2").fill("Bo")
    press(page, "Play together")
    press(page, "Roll")
    ala, bo = (side_of(page, name) for name in ("Ala", "Bo"))
    target_on(page, ala)
    Fingers(page).slap(wrong_tile_on(ala, 1), wrong_tile_on(bo, 2))
    [settled] = until(page, lambda: events(page, "round_settled"))
    assert {grab["seat"]: grab["tile"] for grab in settled["grabs"]} == {0: "rosette-1", 1: "rosette-2"}
    check("offline-race", page)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator(".playmat")).to_have_count(2)
    press(page, "Menu")
    for dialogs in (1, 2):
        expect(page.get_by_role("dialog")).to_have_count(dialogs)
        sheet(page).get_by_role("button", name=re.compile("Ala.? resigns")).click()
    expect(other.get_by_role("button", name="Rematch")).to_be_visible()
    [game] = page.evaluate(SAVED)
    assert [event["version"] for event in game["events"]] == list(range(1, len(game["events"]) + 1))
    other.close()

    own_server.start()
    press(page, "Put it on the server")
    expect(page).not_to_have_url(re.compile("device-"))
    assert Player(own_server.url).look({"id": table_id_of(page)})["status"] == "finished"


def test_lessons_need_no_server_and_a_later_start_fetches_only_what_is_missing(page, own_server):
    page.goto("/lesson/victory")
    expect(page.locator(".victory-hand [data-card]").first).to_be_visible()
    python = page.evaluate(FORGET_PYTHON)
    own_server.start()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    until(page, lambda: page.evaluate("(url) => caches.match(url).then(Boolean)", python))
    assert [url for url in fetched if "/engine/" in url and "files.json" not in url] == [python]

    page.goto("/offline")
    press(page, "Remove the download")
    press(sheet(page), "Remove the download")
    expect(page.get_by_role("button", name="Download", exact=True)).to_be_visible()
    assert [name for name in page.evaluate("caches.keys()") if name.endswith("engine")] == []


def test_plain_http_says_why_there_is_no_download(devices):
    page = devices.open("/offline")
    expect(page.get_by_text("This needs HTTPS.")).to_be_visible()
    expect(page.get_by_role("button", name="Download", exact=True)).to_have_count(0)
