"""A plain table from its making to its rematch. test_family_night.py plays every game."""

from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE
from tests.pwa.steps import join, press, sheet, stored, table_id_of
from tests.pwa.whole_game import play_out
from tests.support import Player

NAMES = ["Ala", "Bo", "Cruz"]
TABLET = (1024, 640)


def test_three_phones_and_a_table_screen_finish_a_game_on_plain_http(devices, api):
    screen = devices.open(size=TABLET)
    assert not screen.evaluate("isSecureContext")
    press(screen, "Use as table screen")
    press(sheet(screen), "Victory")
    screen.get_by_label("Short track").check()
    press(screen, "Create table")
    table_id = table_id_of(screen)
    code = screen.locator(".big-code").inner_text()
    phones = [devices.open(f"/join/{code}", size=SMALL_PHONE) for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        join(phone, name)
        expect(screen.get_by_text(name, exact=True).first).to_be_visible()

    press(phones[0], "Start game")
    for page in [screen, *phones]:
        expect(page.locator(".board")).to_be_visible()
    players = [Player(api.url, token=stored(phone)["player"]["token"]) for phone in phones]
    play_out(api, table_id, players, phones)
    # A phone that lags may still offer a turn that was played for it over the API.
    devices.expect_errors(f"409 (CONFLICT) at /api/v1/tables/{table_id}/moves")

    expect(screen.get_by_role("heading", name="Score breakdown")).to_be_visible()
    result = api.table(table_id)["result"]
    for page in [screen, *phones]:
        expect(page.locator(".ranking .winner bdi")).to_have_text([NAMES[seat] for seat in result["winners"]])
        expect(page.get_by_text("The shuffle checks out")).to_be_visible()
    for phone in phones:
        expect(phone.get_by_text("The record holds this device’s nonce")).to_be_attached()

    press(phones[2], "Rematch")
    for page in [screen, *phones]:
        expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
        assert table_id_of(page) == api.table(table_id)["rematch_id"]
    assert "/tv/" in screen.url
