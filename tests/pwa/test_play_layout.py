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
