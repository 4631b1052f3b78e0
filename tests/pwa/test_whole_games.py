import pytest
from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE
from tests.pwa.games.drivers import make_move
from tests.pwa.network import hide
from tests.pwa.steps import join, press, sheet, stored, table_id_of, until
from tests.support import Player
from tests.support.games import right_grab, sleep_until

NAMES = ["Ala", "Bo", "Cruz"]
TABLET = (1024, 640)


@pytest.mark.parametrize("game", ["horses", "kraby", "victory"])
def test_three_phones_and_a_table_screen_finish_a_game_on_plain_http(devices, api, game):
    screen = devices.open(size=TABLET)
    assert not screen.evaluate("isSecureContext")
    table_id = make_table_on(screen, game)
    code = screen.locator(".big-code").inner_text()
    phones = [devices.open(f"/join/{code}", size=SMALL_PHONE) for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        join(phone, name)
        expect(screen.get_by_text(name, exact=True).first).to_be_visible()

    press(phones[0], "Start game")
    for page in [screen, *phones]:
        expect(page.locator(".board")).to_be_visible()
    play(api, table_id, phones)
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


def play(api, table_id, phones):
    """Each phone, and each kind of move, is played by touch once, and the rest over the API.

    The table screen draws every position. The phones sleep until they are needed.
    """
    players = [Player(api.url, token=stored(phone)["player"]["token"]) for phone in phones]
    touched = set()
    for phone in phones:
        hide(phone)
    while (table := api.table(table_id))["status"] == "playing":
        if table["state"].get("grabbed"):
            players[0].get(f"/tables/{table_id}", after=table["version"], wait=1)
            continue
        seat = min(table["to_act"], key=lambda seat: (seat in touched, api.choices.random()))
        kind = players[seat].look(table)["legal_moves"][0]["type"]
        if {seat, kind} <= touched:
            move_over_the_api(api, table, players[seat])
            continue
        hide(phones[seat], False)
        touch_until_the_table_moves(api, table, phones[seat])
        hide(phones[seat])
        touched |= {seat, kind}
    for phone in phones:
        hide(phone, False)


def move_over_the_api(api, table, player):
    if table["game"] == "horses" and table["state"]["dice"]:
        sleep_until(table["state"]["reveal_at"])
        assert player.move(table, right_grab(table["state"])).ok
    else:
        api.move(player, table["id"])


def make_table_on(screen, game):
    press(screen, "Use as table screen")
    press(sheet(screen), game.title())
    if game == "victory":
        screen.get_by_label("Short track").check()
    press(screen, "Create table")
    return table_id_of(screen)


def touch_until_the_table_moves(api, table, phone):
    def has_moved():
        wait = 1 if make_move(phone, table["game"]) else 0
        return (
            api.spectator.get(f"/tables/{table['id']}", after=table["version"], wait=wait).status_code == 200
        )

    until(phone, has_moved)
