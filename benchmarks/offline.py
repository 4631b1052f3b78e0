"""`python -m benchmarks.offline`: the size of the download, and the time from a tap to the first move."""

import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import requests
from playwright.sync_api import Page, sync_playwright

from tests.pwa.devices import CHROMIUM_FLAGS, Devices
from tests.pwa.steps import move_by_touch, press
from tests.support import api_alone

PART_SECONDS = 0.005
MOVES = 10
TIME_FRAMES = """() => {
    window.longest = 0;
    const since = (last) => requestAnimationFrame((now) => {
        longest = Math.max(longest, now - last);
        since(now);
    });
    requestAnimationFrame(since);
}"""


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
        print(f"From the tap to the first move: {_first_move(page):.1f} s")
        # DevTools' throttling would not do: it leaves workers, and so Python, at full speed.
        with _renderers_slowed(4):
            print(f"The same, with the CPU slowed four times: {_first_move(page):.1f} s")
        print(f"The longest that the page stood still while hard bots thought: {_longest_stall(page):.0f} ms")


@contextmanager
def _renderers_slowed(times: int) -> Iterator[None]:
    """Lets the renderers of this program's own Chromium run for one part in `times`."""
    ours = psutil.Process().children(recursive=True)
    renderers = [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]
    over = threading.Event()

    def pulse() -> None:
        while not over.is_set():
            for act, parts in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for renderer in renderers:
                    with suppress(psutil.NoSuchProcess):
                        act(renderer)
                time.sleep(parts * PART_SECONDS)

    thread = threading.Thread(target=pulse)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def _first_move(page: Page) -> float:
    """On a page that has only just opened, so that Python starts within this time."""
    page.goto("/offline")
    began = time.monotonic()
    press(page, "Victory")
    press(page, "Play against bots")
    page.locator('.victory-hand [aria-disabled="false"]').first.wait_for()
    return time.monotonic() - began


def _longest_stall(page: Page) -> float:
    page.goto("/offline")
    press(page, "Victory")
    page.get_by_label("Level").select_option("hard")
    press(page, "Play against bots")
    page.locator(".playmat").wait_for()
    page.evaluate(TIME_FRAMES)
    for _ in range(MOVES):
        move_by_touch(page, "victory")
    return float(page.evaluate("longest"))


if __name__ == "__main__":
    main()
