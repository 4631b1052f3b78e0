"""Players who keep playing whatever happens, and note each move that the server acknowledged."""

import threading
import time
import uuid
from dataclasses import dataclass, field
from random import Random

import requests

from tests.support import Player, expect
from tests.support.games import SHORT_TRACK, right_grab, sleep_until

PATIENCE_SECONDS = 120
GAMES = (
    ("victory", ["hard"], {"track": SHORT_TRACK, "bot_think_ms": 40}),
    ("kraby", ["hard"], {"bot_think_ms": 40}),
    ("horses", ["hard"], {}),
    ("victory", ["easy", "medium"], {"track": SHORT_TRACK, "pace": "async"}),
)


@dataclass
class Game:
    table: dict
    acknowledged: list = field(default_factory=list)
    """(seat, move), in the order of the answers."""


class Traffic:
    def __init__(self, urls):
        self.urls = urls
        self.games = []
        self.moves_in_flight = {}
        """The URL that each has gone to, by its key."""
        self.answers_to_drop = threading.Semaphore(0)
        self.answers_dropped = []
        self.last_games = threading.Event()
        self.given_up = threading.Event()

    @property
    def moves(self):
        return sum(len(game.acknowledged) for game in self.games)

    def keep_playing(self, tokens, number, seed):
        """Two people play one game after another. One thread moves for both, so the order is known."""
        rng = Random(f"{seed}/{number}")
        people = [StubbornPlayer(self, token) for token in tokens]
        host, guest = people
        while not self.last_games.is_set():
            name, bots, options = GAMES[number % len(GAMES)]
            game = Game(host.start(host.host(name, guests=[guest], bots=bots, **options)))
            self.games.append(game)
            _play(game, people, rng)


def _play(game, people, rng):
    while (table := game.table)["status"] != "finished":
        seats = [seat for seat in table["to_act"] if seat < len(people)]
        if not seats:
            seen = table["version"]
            game.table = people[0].wait_for(table, lambda t, v=seen: t["version"] > v, PATIENCE_SECONDS)
            continue
        seat = rng.choice(seats)
        game.table = table = people[seat].look(table)
        if not table["legal_moves"]:
            continue
        move = rng.choice(table["legal_moves"])
        if move["type"] == "grab":
            sleep_until(table["state"]["reveal_at"])
            move = right_grab(table["state"])
        # With no version, only the idempotency key stands between a repeat and a second effect.
        response = people[seat].move(table, move)
        if response.status_code == 409 and response.json()["code"] == "round_over":
            continue
        game.table = expect(response)
        game.acknowledged.append((seat, move))


class StubbornPlayer(Player):
    """Sends each request to any API, again and again under one key, until it has an answer."""

    def __init__(self, traffic, token):
        super().__init__(traffic.urls[0], token=token)
        self._traffic = traffic
        self._rng = Random(token)

    def request(self, method, path, body=None, key=None, headers=None, **options):
        traffic, key = self._traffic, uuid.uuid4().hex
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at and not traffic.given_up.is_set():
            self.url = self._rng.choice(traffic.urls)
            is_move = path.endswith("/moves")
            traffic.moves_in_flight[key] = self.url if is_move else None
            try:
                response = super().request(method, path, body, key, headers, **options)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                response = None
            finally:
                del traffic.moves_in_flight[key]
            if response is None or response.status_code == 503:
                time.sleep(0.2)
            elif is_move and response.ok and traffic.answers_to_drop.acquire(blocking=False):
                traffic.answers_dropped.append(key)
            else:
                return response
        raise AssertionError(f"No answer to {method} {path}")
