"""`python -m benchmarks.joining`: from a scanned code to the name field, in Chromium on a slow link."""

import shutil
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from tests.pwa.devices import CHROMIUM_FLAGS, Devices
from tests.pwa.joining import scan
from tests.support import Player, Server

ROUND_TRIP_MS = 150
BITS_A_SECOND = 1_600_000


class Joining(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


def measure(rounds: int = 5) -> Joining:
    """The medians of `rounds` phones with empty caches."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        sync_playwright() as playwright,
    ):
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        code = Player(server.url, "Ala").host("kraby")["code"]
        phones = [_one_phone(browser, server.port, code) for _ in range(rounds)]
    return Joining(*map(statistics.median_high, zip(*phones, strict=True)))


def _one_phone(browser: Browser, port: int, code: str) -> Joining:
    devices = Devices(browser, port)
    page = devices.open(None)
    speed = BITS_A_SECOND / 8
    link = {
        "offline": False,
        "latency": ROUND_TRIP_MS,
        "downloadThroughput": speed,
        "uploadThroughput": speed,
    }
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", link)
    milliseconds, sizes = scan(page, code)
    devices.close()
    return Joining(milliseconds / 1000, len(sizes), sum(size for _, size in sizes) / 1000)


if __name__ == "__main__":
    print("{:.2f} s, {} requests, {:.0f} kB".format(*measure()))
