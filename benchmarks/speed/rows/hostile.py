"""What an ordinary player waits for, beside an owner who takes all that the limits allow."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from benchmarks.speed.connection import BenchmarkError
from benchmarks.speed.contestants import tableside
from benchmarks.speed.plan import Plan
from benchmarks.speed.report import Line, percentile_ms
from tests.notices.receiver import Hook, Receiver
from tests.support import Player, expect, wait_until

SETTINGS = {"TABLESIDE_RATE_LIMITS": "on", "TABLESIDE_ALLOW_PRIVATE_WEBHOOKS": "on"}
ROOMS, BOTS = 16, 63
FRIENDS, WEBHOOKS, ANSWER_SECONDS = 4, 10, 10
LEAGUE = {"games": ["kraby"] * 50, "options": {"pace": "async", "bot_think_ms": 2000, "bot_delay_ms": 0}}


async def measure(plan: Plan) -> list[Line]:
    async with tableside(env=SETTINGS) as ours:
        return await asyncio.to_thread(_measure, ours.parts[0], tries=2 * plan.rounds)


def _measure(server: Any, tries: int) -> list[Line]:
    hostile, ordinary = Player(server.url, "Ala"), Player(server.url, "Bo")
    ended = [_finished_game(ordinary) for _ in range(tries)]
    record = expect(ordinary.get(f"{ended[0]}/record"))
    with Receiver() as slow, Receiver() as prompt:
        slow.behave = lambda _: slow.closing.wait(ANSWER_SECONDS)
        for number in range(FRIENDS):
            _flood(Player(server.url, f"Friend {number}"), slow)
        tables = _start_leagues(hostile)
        ready = []

        def slowest(wait: Callable[[], object]) -> float:
            seconds = []
            for _ in range(tries):
                began = time.perf_counter()
                wait()
                seconds.append(time.perf_counter() - began)
                ready.append(ordinary.http.get(f"{server.url}/readyz", timeout=10).ok)
            return percentile_ms(seconds, 100)

        lobbies = [ordinary.host("victory", bots=["hard"], bot_think_ms=50) for _ in range(2 * tries)]
        move = slowest(lambda: _await_bot(ordinary, lobbies.pop()))
        imported = slowest(lambda: expect(ordinary.post("/records", record), 201))
        review = slowest(lambda: _await_review(ordinary, ended.pop()))
        hook = Hook(prompt, ordinary)
        webhook = slowest(lambda: _await_webhook(ordinary, lobbies.pop(), hook))
    beside = f"beside {tables} dealt tables and {FRIENDS * WEBHOOKS} slow webhooks, slowest of {tries}"
    return [
        Line(f"A hard bot's move {beside}", "ms", move, under=1000),
        Line("An import, likewise", "ms", imported, under=3000),
        Line("The review of a short game, likewise", "ms", review, under=3000),
        Line("A webhook, likewise", "ms", webhook, under=3000),
        Line("Failed checks of readiness meanwhile", "checks", ready.count(False), under=1),
    ]


def _start_leagues(hostile: Any) -> int:
    """In room after room, until one is refused. Returns how many tables were dealt."""
    rooms = [f"/rooms/{expect(hostile.post('/rooms', {}), 201)['id']}" for _ in range(ROOMS)]
    for room in rooms:
        for _ in range(BOTS):
            expect(hostile.post(f"{room}/members", {"bot": "hard"}), 201)
    answers = (hostile.post(f"{room}/series", LEAGUE) for room in rooms)
    tables = sum(len(answer.json()["series"]["round"]["tables"]) for answer in answers if answer.ok)
    if not tables:
        raise BenchmarkError("No league began.")
    return tables


def _flood(friend: Any, slow: Any) -> None:
    """Gives each of their webhooks more notices than it can take in the whole run."""
    for _ in range(WEBHOOKS):
        Hook(slow, friend, types=["table.changed"])
    table = friend.start(friend.host("victory", bots=["easy"]))
    for on in [True, False] * 15:
        expect(friend.request("PATCH", f"/tables/{table['id']}/seats/0", {"auto_play": on}))


def _finished_game(player: Any) -> str:
    table = _await_bot(player, player.host("victory", bots=["easy"]))
    expect(player.post(f"/tables/{table['id']}/resign"))
    return f"/tables/{table['id']}"


def _await_bot(player: Any, lobby: Any) -> Any:
    return player.wait_for(player.start(lobby, first_seat=1), lambda seen: seen["legal_moves"])


def _await_review(player: Any, path: str) -> None:
    wait_until(lambda: player.get(f"{path}/review").status_code == 200, "the review")


def _await_webhook(player: Any, lobby: Any, hook: Any) -> None:
    player.start(lobby)
    wait_until(lambda: any(each["data"]["table_id"] == lobby["id"] for each in hook.notices), "the webhook")
