"""Readers of feeds."""

import json
import sys

import requests

from tests.support import expect

STREAM = {"Accept": "text/event-stream"}


def feed_of(table):
    return f"/tables/{table['id']}/feed"


class Asking:
    """Asks plainly, and keeps the cursor."""

    def __init__(self, player, path, **query):
        self.player, self.path, self.query = player, path, query

    def news(self, kind=None, **query):
        answer = expect(self.player.get(self.path, **self.query, **query))
        self.query["cursor"] = answer["cursor"]
        return [item for item in answer["items"] if kind in (None, item["type"])]


class Stream:
    """Has begun by the time that it is made."""

    def __init__(self, player, path, headers=None, **query):
        self.response = player.on_another_connection().request(
            "GET", path, headers={**STREAM, **(headers or {})}, params={"wait": 60, **query}, stream=True
        )
        assert self.response.status_code == 200, self.response.text
        self.lines = self.response.iter_lines(chunk_size=None, delimiter=b"\n")
        assert next(self.lines).startswith(b":")
        self.cursor = None

    def __iter__(self):
        for line in self.lines:
            field, _, value = line.decode().partition(": ")
            if field == "id":
                self.cursor = value
            elif field == "data":
                yield json.loads(value)

    def next(self, kind="table", where=lambda item: True):
        return next(item for item in self if item["type"] == kind and where(item))

    def until_present(self, *seats):
        return self.next("presence", lambda item: item["seats"] == list(seats))

    def close(self):
        self.response.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def parked_count(server):
    lines = requests.get(f"{server.url}/metrics", timeout=10).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("tableside_parked_polls"))


def first_move(player, table):
    return expect(player.move(table, player.look(table)["legal_moves"][0]))


def api_with(changes):
    """The command, with shorter time limits. They are set once gevent has patched what they import."""
    script = f"""
from tableside.cli import main, web
load = web.Web.load
def load_and_change(self):
    app = load(self)
    exec({changes!r})
    return app
web.Web.load = load_and_change
main()
"""
    return [sys.executable, "-c", script]
