"""Remakes the pictures of the README and the player's guide from real games on a real server.

It needs Chromium on PATH. Run from the repository's root: python -m scripts.screenshots
"""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tableside.core import Json
from tests.pwa.devices import CHROMIUM_FLAGS, Devices
from tests.pwa.tables import Api
from tests.rooms.club import Club, patch, resign
from tests.support import Player, Server, expect
from tests.support.builds import fresh_app

IMAGES = Path(__file__).parents[1] / "docs/images"
NAMES = ["Ala", "Bo", "Carmen", "Dev"]
PICTURES = ["fox", "owl", "frog", "panda"]
PHONE = (360, 700)
SCREEN = (1280, 720)
ART_IS_LOADED = """() => [...document.querySelectorAll("use")].every(
    (use) => document.querySelector(use.href.baseVal)
)"""


def main() -> None:
    fresh_app()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch) / "data", env={"TABLESIDE_PUBLIC_URL": "https://games.example"}) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        take_pictures(Api(server), Devices(browser, server.port))


def take_pictures(api: Api, devices: Devices) -> None:
    players = [api.player(name) for name in NAMES]
    for player, avatar in zip(players, PICTURES, strict=True):
        expect(patch(player, "/me", avatar=avatar))

    lobby = api.table(api.lobby("kraby", players[:2]))
    newcomer = devices.open(f"/join/{lobby['code']}", size=PHONE)
    newcomer.get_by_label("Your name").fill(NAMES[2])
    newcomer.get_by_role("radio", name=PICTURES[2]).check()
    newcomer.evaluate("scrollTo(0, 0)")
    save(newcomer, "join.png")
    host = devices.open(f"/table/{lobby['id']}", player=players[0], size=PHONE)
    host.locator(".seat-list").wait_for()
    save(host, "lobby.png")

    night = Club(players)
    for game, order in [("kraby", [2, 0, 3, 1]), ("horses", [1, 0, 2, 3])]:
        night.deal(game)
        [table] = night.start()
        for loser in order[:0:-1]:
            resign(players[loser], table)
    screen = devices.open(f"/screen/{night.id}", size=SCREEN)
    screen.locator(".standings").wait_for()
    save(screen, "table-screen.png")

    night.deal("victory", hints=True)
    [table] = night.start()
    players = [night.people[member] for member in table["players"]]
    table = play(
        api, table["id"], players, lambda table: table["version"] > 150 and len(table["state"]["trick"]) == 3
    )
    phone = devices.open(f"/room/{night.id}", player=players[table["to_act"][0]], size=PHONE)
    phone.get_by_label("Close the tip").click()
    save(phone, "phone.png")


def play(api: Api, table_id: str, players: list[Player], is_ready: Callable[[Json], bool]) -> Json:
    """Follows the hints until the table is worth a picture."""
    table: Json = api.table(table_id)
    while not is_ready(table):
        player = players[table["to_act"][0]]
        hint = expect(player.get(f"/tables/{table_id}/hint"))
        table = expect(player.move(table, hint["move"]))
    return table


def save(page: Page, name: str) -> None:
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    page.wait_for_function(ART_IS_LOADED)
    page.screenshot(path=IMAGES / name)
    print(f"Wrote docs/images/{name}")


if __name__ == "__main__":
    main()
