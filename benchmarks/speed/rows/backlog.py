"""How long one player waits for a bot or a hint, while another keeps 200 tables of hard bots playing."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from benchmarks.speed.contestants import tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms
from tests.support import Player, expect

HARD_TABLES = 200
THINK_MS = 700


async def measure(plan: Plan) -> list[Line]:
    async with tableside() as ours:
        return await asyncio.to_thread(_measure, ours.parts[0], tries=3 * plan.rounds)


def _measure(server: Any, tries: int) -> list[Line]:
    greedy, other = Player(server.url, "Ala"), Player(server.url, "Bo")
    options = {"sit": False, "bot_think_ms": THINK_MS, "bot_delay_ms": THINK_MS}
    tables = [greedy.host("kraby", bots=["hard", "hard"], **options) for _ in range(HARD_TABLES)]
    for table in tables:
        greedy.start(table)
    queued = []

    def slowest(wait: Callable[[], float]) -> float:
        seconds = []
        for _ in range(tries):
            seconds.append(wait())
            queued.append(len(list(server.data_dir.glob("broker/thinking/*.json"))))
        return percentile_ms(seconds, 100)

    easy = slowest(lambda: seconds_for_a_bots_move(other))
    hint = slowest(lambda: _seconds_for_a_hint(other))
    hard = slowest(lambda: seconds_for_a_bots_move(other, "hard"))
    still_playing = sum(greedy.look(table)["status"] == "playing" for table in tables)
    beside = f"beside {still_playing} tables of hard bots, slowest of {tries}"
    return [
        Line(f"An easy bot's move {beside}", "ms", easy, under=1000),
        Line(f"A hint {beside}", "ms", hint, under=3000),
        Line(f"A hard bot's move {beside}", "ms", hard),
        Line("Most seen in the broker meanwhile", "messages", max(queued)),
    ]


def seconds_for_a_bots_move(player: Any, level: str = "easy") -> float:
    """From starting a game in which the bot goes first, with no delay, to seeing its move."""
    table = player.host("victory", bots=[level], bot_think_ms=THINK_MS)
    began = time.perf_counter()
    player.wait_for(player.start(table, first_seat=1), lambda seen: seen["legal_moves"], seconds=180)
    return time.perf_counter() - began


def _seconds_for_a_hint(player: Any) -> float:
    table = player.start(player.host("victory", bots=["easy"], hints=True, bot_think_ms=THINK_MS))
    began = time.perf_counter()
    expect(player.get(f"/tables/{table['id']}/hint"))
    return time.perf_counter() - began
