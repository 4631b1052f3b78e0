"""Remakes the README's pictures from real games on a real server. Needs Chromium on PATH.

Run from the repository's root: python -m scripts.screenshots
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.pwa.devices import CHROMIUM_FLAGS, PHONE, Devices
from tests.pwa.tables import Api
from tests.support import Player, Server

IMAGES = Path(__file__).parents[1] / "docs/images"
NAMES = ["Ala", "Bo", "Carmen", "Dev"]
SCREEN = (1280, 720)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch) / "data") as server,
        sync_playwright() as playwright,
    ):
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        take_pictures(Api(server), Devices(browser, server.port))


def take_pictures(api: Api, devices: Devices) -> None:
    players = [api.player(name) for name in NAMES]

    victory = api.started("victory", players, hints=True)
    play(api, victory, players, moves=80, until_seat=0)
    save(devices.open(f"/table/{victory}", player=players[0], size=PHONE), "phone.png")

    kraby = api.started("kraby", players[:3])
    play(api, kraby, players, moves=70, until_seat=1)
    save(devices.open(f"/tv/{kraby}", size=SCREEN), "table-screen.png")


def play(api: Api, table_id: str, players: list[Player], *, moves: int, until_seat: int) -> None:
    """Makes at least this many moves, and goes on until it is that seat's turn."""
    table = api.table(table_id)
    while moves > 0 or table["to_act"] != [until_seat]:
        table = api.move(players[table["to_act"][0]], table_id)
        moves -= 1


def save(page: Page, name: str) -> None:
    page.locator(".board > *").first.wait_for()
    page.screenshot(path=IMAGES / name)
    print(f"Wrote docs/images/{name}")


if __name__ == "__main__":
    main()
