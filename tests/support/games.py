"""Whole games over HTTP."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from random import Random

from tests.support.player import expect

SHORT_TRACK = {"goal": 12, "victory_squares": [1, 2, 3, 4, 5, 6, 7, 9]}


def seconds_of(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()


def sleep_until(timestamp, plus_ms=0):
    time.sleep(max(0, seconds_of(timestamp) + (plus_ms + 2) / 1000 - time.time()))


def right_grab(state):
    horse = "-".join(sorted(set(state["dice"])))
    tile = horse if horse in state["middle"] else min(t for t in state["middle"] if t.startswith("rosette"))
    return {"type": "grab", "round": state["round"], "tile": tile}


def play_to_the_end(players, table, seed=0, seconds=180):
    """Everybody moves at random, but grabs rightly. Returns the first player's last view."""
    with ThreadPoolExecutor(len(players)) as pool:
        ends = [
            pool.submit(_follow, player, table, Random(seed + n), seconds) for n, player in enumerate(players)
        ]
        views = [end.result() for end in ends]
    return views[0]


def _follow(player, table, rng, seconds):
    give_up_at = time.monotonic() + seconds
    table = player.look(table)
    while table["status"] != "finished":
        assert time.monotonic() < give_up_at, f"The game did not end: {table}"
        if not table["legal_moves"]:
            table = player.wait_for(table, lambda t: t["legal_moves"] or t["status"] == "finished", seconds)
            continue
        move = rng.choice(table["legal_moves"])
        if move["type"] == "grab":
            sleep_until(table["state"]["reveal_at"])
            move = right_grab(table["state"])
        response = player.move(table, move, version=table["version"])
        beaten = response.status_code == 409 and response.json()["code"] == "round_over"
        table = player.look(table) if beaten else expect(response)
    return table
