"""What the real app asks of the network, in Chromium: for a move, while idle, and when the link is silent."""

import asyncio
import shutil
import time
from typing import Any
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Page, sync_playwright

from benchmarks.speed.connection import BenchmarkError
from benchmarks.speed.contestants import tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line
from tests.pwa.devices import CHROMIUM_FLAGS, Devices
from tests.pwa.network import Relay, is_stream
from tests.pwa.steps import expect_my_turn, move_by_touch, until
from tests.pwa.tables import Api

MOVES = 5
OUTAGE_SECONDS = 3
"""How long the link stays silent once the app has noticed."""


async def measure(plan: Plan) -> list[Line]:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise BenchmarkError("Watching the app needs Chromium on PATH.")
    async with tableside() as ours:
        return await asyncio.to_thread(_watch_a_phone, chromium, ours.parts[0], 2 * plan.seconds)


def _watch_a_phone(chromium: str, server: Any, idle_seconds: float) -> list[Line]:
    api = Api(server)
    ala, bo = api.player("Ala"), api.player("Bo")
    table_id = api.started("victory", [ala, bo])
    with sync_playwright() as playwright, Relay(server.port) as relay:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        page = Devices(browser, relay.port).open(None, player=ala)
        with page.expect_request(is_stream) as stream:
            page.goto(f"/table/{table_id}")
        expect_my_turn(page)
        page.wait_for_timeout(1000)
        requests: list[str] = []
        page.on("request", lambda request: requests.append(request.url))

        # The idle time is shorter than a stream, whose reopening is therefore added from its `wait`.
        page.wait_for_timeout(idle_seconds * 1000)
        stream_seconds = float(parse_qs(urlsplit(stream.value.url).query)["wait"][0])
        idle = {"seconds": idle_seconds, "requests": len(requests), "stream_seconds": stream_seconds}
        a_minute = 60 * (len(requests) / idle_seconds + 1 / stream_seconds)

        requests.clear()
        for _ in range(MOVES):
            while api.table(table_id)["to_act"] != [0]:
                api.move(bo, table_id)
            version = api.table(table_id)["version"]
            move_by_touch(page, "victory")
            until(page, lambda version=version: api.table(table_id)["version"] > version)
            page.wait_for_timeout(500)
        a_move = len(requests) / MOVES
        moving = {"moves": MOVES, "others": [url for url in requests if not url.endswith("/moves")]}

        noticed, recovered = _outage(page, relay)
    return [
        Line("The app's requests for a move", "requests", a_move, under=1.01, details=moving),
        Line("The requests of an idle phone", "a minute", a_minute, under=2, details=idle),
        Line(
            "A silent link noticed at a live table", "s", noticed, under=5, details={"back_in_s": recovered}
        ),
    ]


def _outage(page: Page, relay: Relay) -> tuple[float, float]:
    """The link falls silent just after a ping, which is the worst moment."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    pings: list[object] = []
    session.on("Network.dataReceived", pings.append)
    banner = page.get_by_text("Reconnecting…")
    until(page, lambda: pings)

    relay.silent, silent_at = True, time.monotonic()
    until(page, banner.is_visible)
    noticed = time.monotonic() - silent_at

    page.wait_for_timeout(OUTAGE_SECONDS * 1000)
    with page.expect_response(lambda response: is_stream(response.request)):
        relay.silent, back_at = False, time.monotonic()
    return noticed, time.monotonic() - back_at
