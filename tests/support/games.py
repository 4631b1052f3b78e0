"""Whole games over HTTP."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from random import Random

from tableside.core.clock import SECOND
from tests.support.needs import takes_long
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


def move_once_each(players, table):
    """In a game of turns, and for players who sit next to each other from the first seat on."""
    waiting = list(players)
    while waiting:
        mover, view = next((each, view) for each in players if (view := each.look(table))["legal_moves"])
        expect(mover.move(table, view["legal_moves"][-1]))
        waiting = [each for each in waiting if each is not mover]


def play_to_the_end(players, table, seed=0, seconds=180):
    """Everybody moves at random, but grabs rightly. Returns the first player's last view."""
    takes_long("it plays a whole game in real time")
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


def play_locally(local, players, table, rng):
    """Under the test's own clock. Now and then somebody lets the deadline pass."""
    while (table := players[-1].look(table))["status"] != "finished":
        people = [seat for seat in table["to_act"] if not table["seats"][seat]["bot"]]
        if not people:
            local.advance(SECOND)
        elif table["seats"][people[0]]["stand_in"]:
            expect(players[people[0]].post(f"/tables/{table['id']}/seats/{people[0]}/return"))
        elif rng.random() < 0.1:
            local.advance(30 * SECOND)
        else:
            _move(local, players[people[0]], table, rng)
    return table


def _move(local, player, table, rng):
    view = player.look(table)
    chosen = rng.choice(view["legal_moves"])
    if chosen["type"] == "grab":
        local.now += SECOND
        chosen = right_grab(view["state"]) | {"reaction_ms": 150}
    assert player.move(table, chosen).status_code in (200, 409)
