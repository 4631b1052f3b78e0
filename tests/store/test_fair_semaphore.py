from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tableside.store import Unavailable, fair_semaphore
from tableside.store.fair_semaphore import FairSemaphore
from tests.support import wait_until


def test_one_who_leaves_and_comes_straight_back_goes_to_the_end_of_the_queue():
    gate, order = FairSemaphore(places=1, patience_seconds=60), []

    def pass_through(name):
        gate.acquire()
        order.append(name)
        gate.release(served=True)

    gate.acquire()
    with ThreadPoolExecutor() as pool:
        for waiting, name in enumerate(["first", "second"], 1):
            pool.submit(pass_through, name)
            wait_until(lambda waiting=waiting: len(gate._queue) == waiting)
        gate.release(served=True)
        pass_through("back again")

    assert order == ["first", "second", "back again"]


def test_a_waiter_gives_up_only_once_nobody_has_been_served_for_a_while(monkeypatch):
    now, looks = 0, []
    monkeypatch.setattr(fair_semaphore, "time", SimpleNamespace(monotonic=lambda: looks.append(now) or now))
    gate = FairSemaphore(places=1, patience_seconds=0.01)
    gate.acquire()
    now = 100
    gate.release(served=True)
    gate.acquire()

    with ThreadPoolExecutor() as pool:
        waiter = pool.submit(gate.acquire)
        wait_until(lambda: len(looks) > 5)
        still_waiting, now = not waiter.done(), 101
        with pytest.raises(Unavailable):
            waiter.result()

    assert still_waiting
    gate.release(served=False)
    gate.acquire()
