"""Plays a game of turns to its end for the price of a few touches."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.pwa.games.drivers import PATIENCE_MS, make_move
from tests.pwa.network import hide
from tests.pwa.steps import until


def play_out(api, table_id, players, pages):
    """Each seat, and each kind of move, is played by touch once, and the rest over the API.

    `players` and `pages` are by seat. Those pages sleep until they are needed, while a TV draws it all.
    """
    touched = set()
    for page in pages:
        hide(page)
    while (table := api.table(table_id))["status"] == "playing":
        [seat] = table["to_act"]
        kind = players[seat].look(table)["legal_moves"][0]["type"]
        if {seat, kind} <= touched:
            api.move(players[seat], table_id)
            continue
        hide(pages[seat], False)
        _touch_until_the_table_moves(api, table, pages[seat])
        hide(pages[seat])
        touched |= {seat, kind}
    for page in pages:
        hide(page, False)


def _touch_until_the_table_moves(api, table, page):
    name = table["seats"][table["to_act"][0]]["name"]
    cover = page.locator(".phone-cover", has_text=f"Pass the phone to {name}").get_by_role("button")

    def has_moved():
        # A cover that has been tapped stays until the hand has come, and then takes no second tap.
        with suppress(PlaywrightTimeout):
            if cover.count():
                cover.tap(timeout=PATIENCE_MS)
        wait = 1 if make_move(page, table["game"]) else 0
        return (
            api.spectator.get(f"/tables/{table['id']}", after=table["version"], wait=wait).status_code == 200
        )

    until(page, has_moved)
