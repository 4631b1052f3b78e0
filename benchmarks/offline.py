"""`python -m benchmarks.offline`: the size of the download, and the time from a tap to the first move."""

import shutil
import tempfile
import time
from pathlib import Path

import requests
from playwright.sync_api import Page, sync_playwright

from tests.pwa.devices import CHROMIUM_FLAGS, Devices
from tests.pwa.steps import press
from tests.support import api_alone


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        with api_alone(Path(folder) / "data") as server:
            files = requests.get(f"{server.url}/engine/files.json", timeout=10).json()
            print(f"Download: {sum(file['sent'] for file in files) / 1e6:.1f} MB")
            page = Devices(browser, server.port).open("/offline", secure=True)
            press(page, "Download")
            page.get_by_role("button", name="Victory").wait_for()
        for slowdown in (1, 4):
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            print(f"From the tap to the first move, CPU slowed {slowdown}x: {_first_move(page):.1f} s")


def _first_move(page: Page) -> float:
    """On a page that has only just opened, so that Python starts within this time."""
    page.goto("/offline")
    began = time.monotonic()
    press(page, "Victory")
    press(page, "Play against bots")
    page.locator('.victory-hand [aria-disabled="false"]').first.wait_for()
    return time.monotonic() - began


if __name__ == "__main__":
    main()
