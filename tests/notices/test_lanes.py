"""A call that makes more calls before it returns stands for a thread that is still waiting for its answer."""

from functools import partial

from tableside.core.clock import MINUTE, SECOND
from tableside.jobs.kind import NOTICES
from tableside.notifications.couriers import delivery, lanes
from tableside.notifications.couriers.lanes import MOST_THREADS, SHARED_THREADS, SLOW_SECONDS, Lanes
from tableside.notifications.sending import DELIVERIES
from tableside_workers.queues import QUEUES
from tests.notices.receiver import Hook
from tests.notices.turns import begin


def under_way_at_once(shared, wishes):
    """Each (owner, endpoint) comes with a thread of its own, and no call ends before the last has come."""
    under_way, at_the_last = [], []

    def arrive():
        while wishes:
            owner, endpoint = wishes.pop(0)
            shared.add(owner, endpoint, str(len(wishes)), partial(call, endpoint))
            shared.work()
        at_the_last.append(list(under_way))

    def call(endpoint):
        under_way.append(endpoint)
        arrive()
        under_way.remove(endpoint)

    arrive()
    return at_the_last[0]


def test_forty_hanging_webhooks_of_four_friends_leave_a_stranger_a_thread():
    hanging = [(friend, f"{friend}{number}") for friend in "abcd" for number in range(10)]

    under_way = under_way_at_once(Lanes(), [*hanging, *hanging, ("stranger", "prompt")])

    assert (len(set(under_way)), under_way[-1]) == (SHARED_THREADS + 4 + 1, "prompt")
    assert len(under_way) == len(set(under_way))


def test_receivers_that_proved_slow_share_a_few_threads_whoever_owns_them():
    seconds, crowd = [0], [(f"owner {number}", f"slow {number}") for number in range(2 * MOST_THREADS)]
    assert len(under_way_at_once(Lanes(), list(crowd))) == MOST_THREADS < QUEUES[NOTICES].concurrency
    shared = Lanes(timer=lambda: sum(seconds))
    for owner, endpoint in crowd:
        shared.add(owner, endpoint, "first", partial(seconds.append, SLOW_SECONDS))
        shared.work()

    under_way = under_way_at_once(shared, [*crowd, ("owner 0", "prompt")])

    assert (len(under_way), under_way[-1]) == (SHARED_THREADS + 1, "prompt")


def test_a_line_that_stands_still_is_handed_out_ever_less_and_loses_only_its_oldest(
    local, ala, bo, receiver, monkeypatch
):
    monkeypatch.setattr(delivery, "_lanes", Lanes())
    monkeypatch.setattr(delivery, "MOST_WAITING", 3)
    hook, tables = Hook(receiver, ala), []
    for _ in range(5):
        local.now += 1
        tables.append(begin(ala, bo)["id"])

    def hand_out():
        jobs = local.lease(DELIVERIES)
        for job in jobs:
            local.run(job)
        local.now += 20 * SECOND
        return len(jobs)

    with monkeypatch.context() as no_thread:
        no_thread.setattr(lanes, "MOST_THREADS", 0)
        assert [hand_out() for _ in range(3)] == [5, 5, 1]
    local.advance(10 * MINUTE)

    assert [notice["data"]["table_id"] for notice in hook.notices] == tables[2:]
