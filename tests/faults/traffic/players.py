"""Players who keep playing whatever happens."""

import threading
import time
import uuid
from random import Random

import requests

from tests.support import Player

PATIENCE_SECONDS = 120
LONGEST_PAUSE_SECONDS = 0.3


def pause(rng):
    """Before each write. At full speed the players would leave no CPU for starting what was killed."""
    time.sleep(rng.uniform(0, LONGEST_PAUSE_SECONDS))


class Traffic:
    def __init__(self, urls):
        self.urls = urls
        self.episodes = []
        self.writes_in_flight = {}
        """The URL that each has gone to, by its key."""
        self.answers_to_drop = threading.Semaphore(0)
        self.answers_dropped = []
        self.last_episodes = threading.Event()
        self.given_up = threading.Event()

    @property
    def acknowledged(self):
        return sum(len(episode.acknowledged) for episode in self.episodes)

    def keep_playing(self, kind, tokens, rng):
        """Two people play one episode after another. One thread acts for both, so the order is known."""
        people = [StubbornPlayer(self, token) for token in tokens]
        kind(self, people, rng)
        while not self.last_episodes.is_set():
            kind(self, people, rng)


class StubbornPlayer(Player):
    """Sends each request to any API, again and again under one key, until it has an answer."""

    def __init__(self, traffic, token):
        super().__init__(traffic.urls[0], token=token)
        self.http.trust_env = False
        self._traffic = traffic
        self._rng = Random(token)

    def request(self, method, path, body=None, key=None, headers=None, **options):
        traffic, key, is_write = self._traffic, uuid.uuid4().hex, method != "GET"
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at and not traffic.given_up.is_set():
            self.url = self._rng.choice(traffic.urls)
            traffic.writes_in_flight[key] = self.url if is_write else None
            try:
                response = super().request(method, path, body, key, headers, **options)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                response = None
            finally:
                del traffic.writes_in_flight[key]
            if response is None or response.status_code == 503:
                time.sleep(0.1)
            elif is_write and response.ok and traffic.answers_to_drop.acquire(blocking=False):
                traffic.answers_dropped.append(key)
            else:
                return response
        raise AssertionError(f"No answer to {method} {path}")
