"""What the tests of deployments do again and again."""

import json

import requests
from prometheus_client.parser import text_string_to_metric_families

from tableside.core import clock
from tableside.store.rates import WINDOW
from tests.support import expect, wait_until
from tests.support.games import SHORT_TRACK


def metric(api, name, **labels):
    """The sum of the samples that have these labels."""
    families = text_string_to_metric_families(requests.get(f"{api.url}/metrics", timeout=30).text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    assert samples, f"There is no metric {name}"
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def log_lines(part):
    return [json.loads(line) for line in part.log.splitlines()]


def against_a_bot(player, **options):
    """A started game of Kraby in which the player is to move."""
    return player.start(player.host("kraby", bots=["easy"], **options))


def end_turn(player, table, key=None):
    return player.move(table, {**table["legal_moves"][0], "end_turn": True}, key)


def play_a_round(player, table):
    """Moves, and waits until the bot has answered."""
    expect(end_turn(player, table))
    return wait_for_turn(player, table)


def wait_for_turn(player, table, seconds=60):
    return player.wait_for(table, lambda seen: seen["legal_moves"], seconds)


def bots_only(host):
    """A short game that the workers play by themselves."""
    return host.start(host.host("victory", bots=["easy", "easy"], sit=False, track=SHORT_TRACK))


def wait_for_the_end(player, table):
    return player.wait_for(table, lambda seen: seen["status"] == "finished", 120)


def wait_for_a_window():
    """Until the rate limits' window has time left, so that a count does not begin again half-way."""
    wait_until(lambda: clock.now() % WINDOW < WINDOW - 20_000, "a window with time left")
