"""Every pair of writes is sent at once, with seeded pauses between their statements."""

import time
from itertools import combinations_with_replacement
from random import Random

import pytest

from tableside.operating import upkeep
from tableside.store import Session
from tests.races.scene import Scene
from tests.races.writes import WRITES
from tests.support.leftovers import leftovers
from tests.support.local import Local
from tests.support.together import at_once

PAIRS = list(combinations_with_replacement(WRITES, 2))


@pytest.fixture(params=["sqlite", "postgres"])
def local(request, tmp_path, monkeypatch):
    store = {}
    if request.param == "postgres":
        store["database_url"] = request.getfixturevalue("postgres").fresh_database()
    with Local(tmp_path, monkeypatch, rate_limits="off", allow_private_webhooks="on", **store) as running:
        yield running


def pausing(rng, execute):
    def paused(*args):
        time.sleep(rng.random() * 0.002)
        return execute(*args)

    return paused


@pytest.mark.slow
def test_no_two_writes_deadlock_fail_or_leave_the_store_wrong(local, monkeypatch):
    failures, rng = [], Random(0)
    for pair in PAIRS:
        scene = Scene(local, turn_seconds=60 if "deadlines" in pair else None)
        writes = [WRITES[name](scene) for name in pair]
        with monkeypatch.context() as patch:
            patch.setattr(Session, "_execute", pausing(rng, Session._execute))
            answers = [answer for answer in at_once(writes) if answer is not None]
        if any(answer.status_code >= 500 for answer in answers):
            failures.append((pair, [answer.text for answer in answers]))
        if pair == ("Ala resigns", "Bo resigns"):
            assert sorted(answer.status_code for answer in answers) == [200, 409]
        if scene.turn_seconds:
            scene.clear()
    assert failures == []
    assert leftovers(local.database) == list(upkeep.faults(local.database)) == []
