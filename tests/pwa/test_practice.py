import re

from playwright.sync_api import expect

from tests.pwa.games.positions import stop_timers
from tests.pwa.steps import expect_my_turn, press, sheet, table_id_of


def open_practice(page, game):
    press(page.get_by_role("article", name=game), "Practice")


def test_practice_offers_the_lesson_once_and_starts_the_chosen_game_with_hints_and_rules(devices, api):
    page = devices.open()
    open_practice(page, "Kraby")
    lesson = page.get_by_role("link", name="Take the lesson")
    expect(lesson).to_have_attribute("href", re.compile("/lesson/kraby$"))
    for label, choice in {"Level": "medium", "Number of bots": "2", "Their speed": "slow"}.items():
        page.get_by_label(label).select_option(choice)
    press(page, "Play against bots")
    expect_my_turn(page)
    table = api.table(table_id_of(page))
    assert [seat["bot"] for seat in table["seats"]] == [None, "medium", "medium"]
    assert table["options"]["bot_delay_ms"] == 2000

    press(page, "Hint")
    expect(page.locator(".kraby")).to_have_attribute("data-hint", "slide")
    press(page, "Menu")
    press(sheet(page), "How to play")
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("Adam Kałuża")

    page.goto("/")
    open_practice(page, "Kraby")
    expect(page.get_by_label("Level")).to_have_value("medium")
    expect(lesson).to_have_count(0)


def test_a_won_practice_suggests_the_next_level(devices, api, ala):
    page = devices.open(player=ala, inside=True)
    open_practice(page, "Kraby")
    press(page, "Play against bots")
    table = api.table(table_id_of(page))
    offer = """async (table) => {
        const { nextPractice } = await source("pwa/src/features/practice/NextLevel.tsx");
        const { startPractice } = await source("pwa/src/features/practice/start.ts");
        window.next = () => startPractice(table.game, nextPractice(table));
        return nextPractice(table)?.level ?? null;
    }"""
    assert page.evaluate(offer, table | {"you": 0, "places": [2, 1]}) is None
    assert page.evaluate(offer, table | {"you": 0, "places": [1, 2], "id": "another"}) is None
    assert page.evaluate(offer, table | {"you": 0, "places": [1, 2]}) == "medium"
    page.evaluate("void next()")
    page.wait_for_url(lambda url: table["id"] not in url)
    assert [seat["bot"] for seat in api.table(table_id_of(page))["seats"]] == [None, "medium"]


def test_offline_practice_says_that_it_needs_the_server(devices):
    page = devices.open()
    open_practice(page, "Horses")
    start = page.get_by_role("button", name="Play against bots")
    start.click(trial=True)
    page.context.set_offline(True)
    stop_timers(page)
    start.click()
    page.clock.run_for(5000)
    expect(sheet(page).get_by_role("alert")).to_contain_text("Practice needs the server")
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")


def test_a_picture_will_do_for_a_name(devices, api, ala):
    table_id = api.lobby("horses", [ala])
    page = devices.open(f"/table/{table_id}")
    page.get_by_role("radio", name="Fox").check()
    page.get_by_role("radio", name="Owl").check()
    press(page, "Join")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    seat = api.table(table_id)["seats"][1]
    assert (seat["name"], seat["avatar"]) == ("Owl", "owl")
