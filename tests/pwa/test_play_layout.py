import re

from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE, layout_faults
from tests.pwa.reading import enlarge_text
from tests.pwa.steps import expect_my_turn, press, sheet


def test_enlarged_text_gets_larger_words_and_more_room_for_the_board(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], turn_seconds=600)
    page = devices.open(f"/table/{table_id}", player=ala, size=SMALL_PHONE)

    def sizes():
        expect_my_turn(page)
        font = page.locator(".prompt").evaluate("(prompt) => parseFloat(getComputedStyle(prompt).fontSize)")
        return font, page.locator(".board-area").bounding_box()["height"]

    usual_font, usual_room = sizes()
    enlarge_text(page)
    page.reload()
    font, room = sizes()
    assert font > 1.2 * usual_font
    assert room > usual_room
    assert layout_faults(page) == []

    press(page, "Menu")
    expect(sheet(page).get_by_role("link", name="Home")).to_be_visible()
    press(sheet(page), "Game log")
    expect(sheet(page)).to_contain_text("The game begins.")


def test_several_notices_and_a_question_leave_the_board_clear(devices, api, ala, bo):
    def overlap(page):
        notices, board = (page.locator(part).bounding_box() for part in [".notices", ".board-area"])
        return notices["y"] + notices["height"] - board["y"]

    api.started("victory", [ala, bo], pace="async")
    by_turns = api.started("victory", [bo, ala], pace="async")
    page = devices.open(f"/table/{by_turns}", player=ala, size=SMALL_PHONE)
    press(page, "Got it")
    expect(page.locator(".notice")).to_contain_text(["Another table", "Queue a card"])
    assert overlap(page) <= 0

    live = api.started("victory", [bo, ala], takebacks=True)
    api.move(bo, live)
    assert bo.post(f"/tables/{live}/takeback").ok
    page.goto(f"/table/{live}")
    expect(page.get_by_role("button", name="Refuse")).to_be_in_viewport(ratio=1)
    assert overlap(page) <= 0


def test_the_focus_is_on_a_legal_card_when_a_table_is_opened_by_keyboard(devices, api, ala, bo):
    api.started("victory", [ala, bo])
    page = devices.open(player=ala)
    page.locator(".table-link").press("Enter")
    expect(page.locator(".victory-hand button").first).to_be_focused()


def test_listed_keys_speak_the_table(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    api.move(ala, table_id)
    page = devices.open(f"/table/{table_id}", player=bo)
    expect_my_turn(page)
    spoken = page.locator("#spoken p")
    for key in "hbsl":
        page.keyboard.press(key)
    card = page.locator(".victory-hand [data-card]").first.get_attribute("data-card").replace("-", " ")
    expected = [
        re.compile(card, re.IGNORECASE),
        re.compile("Ala"),
        re.compile("Bo"),
        re.compile("Ala.? plays"),
    ]
    expect(spoken).to_have_text(expected)
    press(page, "Menu")
    expect(sheet(page).locator("kbd")).to_have_text(["H", "B", "S", "L"])
