"""The faults. Each does its damage, then starts again whatever nobody else would."""

import os
import shutil
import signal
import time
from contextlib import suppress

import psutil

from tableside.core.clock import HOUR, MINUTE
from tableside.store.uptime import SHORTEST_OUTAGE
from tests.support import wait_until
from tests.support.backends import family, thinkers

AIM_SECONDS = 1
CHEAP = 4
"""A fault after which nothing has to be started afresh comes this many times as often."""


class Faults:
    def __init__(self, deployment, postgres, redis, wall_clock, traffic, rng):
        self._deployment = deployment
        self._postgres = postgres
        self._redis = redis
        self._wall_clock = wall_clock
        self._traffic = traffic
        self._rng = rng
        self.kills_in_mid_task = 0
        self._cheap = [
            self.kill_busy_thinker,
            self.kill_idle_thinker,
            self.drop_answers,
            self.empty_broker,
            self.pause_everything,
            self.step_clock,
        ]
        self._dear = [self.kill_api, self.kill_one_queue, self.kill_worker, self.suspend_everything]
        if postgres:
            self._dear += [self.restart_redis, self.restart_postgres, self.crash_postgres]

    def plan(self, count=None):
        """One of each kind, then shuffled rounds, so that even a short run meets them all."""
        kinds, mix = self._cheap + self._dear, self._cheap * CHEAP + self._dear
        planned = self._rng.sample(kinds, len(kinds))
        while count and len(planned) < count:
            planned += self._rng.sample(mix, len(mix))
        return planned[:count]

    def kill_api(self):
        api = self._rng.choice(self._deployment.apis)
        processes = family(api)
        self._aim(lambda: api.url in list(self._traffic.writes_in_flight.values()))
        os.killpg(api.process.pid, signal.SIGKILL)
        api.process.wait()
        wait_until(lambda: not any(map(_is_alive, processes)), "the API's port to be free")
        api.start()

    def kill_worker(self):
        """All of one `tableside worker`, as when its machine fails."""
        worker = self._rng.choice(self._deployment.workers)
        pool = thinkers(worker)
        self._aim(lambda: any(map(_is_working, pool)))
        _signal(family(worker), signal.SIGKILL)
        worker.process.wait()
        worker.start()

    def kill_one_queue(self):
        """The worker of one queue, which its supervisor has to replace."""
        supervisor = psutil.Process(self._rng.choice(self._deployment.workers).process.pid)
        _signal([self._rng.choice(wait_until(supervisor.children))], signal.SIGKILL)

    def kill_busy_thinker(self):
        """One process of a worker's pool, which the pool has to replace."""
        pool = self._pool()
        _signal([self._aim(lambda: next(filter(_is_working, pool), None)) or pool[0]], signal.SIGKILL)

    def kill_idle_thinker(self):
        idle = wait_until(lambda: [one for one in self._pool() if _status(one) == psutil.STATUS_SLEEPING])
        _signal([self._rng.choice(idle)], signal.SIGKILL)

    def drop_answers(self):
        """The answers to three committed writes are thrown away, and the requests sent again."""
        dropped = len(self._traffic.answers_dropped) + 3
        self._traffic.answers_to_drop.release(3)
        wait_until(lambda: len(self._traffic.answers_dropped) == dropped, "answers to drop", 120)

    def empty_broker(self):
        if self._redis:
            self._redis.empty()
        else:
            shutil.rmtree(self._deployment.folder / "data" / "broker", ignore_errors=True)

    def pause_everything(self):
        self._stop_and_continue(self._rng.uniform(0.05, 0.4))

    def suspend_everything(self):
        """For long enough to be an outage, and for leases to run out."""
        self._stop_and_continue(SHORTEST_OUTAGE / 1000 + 1)

    def step_clock(self):
        self._wall_clock.step(self._rng.choice((-1, 1)) * self._rng.randint(MINUTE, HOUR))

    def restart_redis(self):
        self._outage(self._redis.crash, self._redis.start)

    def restart_postgres(self):
        self._outage(self._postgres.stop, self._postgres.start)

    def crash_postgres(self):
        self._outage(self._postgres.crash, self._postgres.start)

    def _pool(self):
        return wait_until(lambda: [one for worker in self._deployment.workers for one in thinkers(worker)])

    def _stop_and_continue(self, seconds):
        parts = (*self._deployment.apis, *self._deployment.workers)
        everybody = [process for part in parts for process in family(part)]
        try:
            _signal(everybody, signal.SIGSTOP)
            time.sleep(seconds)
        finally:
            _signal(everybody, signal.SIGCONT)

    def _outage(self, stop, start):
        stop()
        time.sleep(self._rng.uniform(0, 0.5))
        start()

    def _aim(self, at_work):
        """Waits a little for the moment when the victim is at work."""
        give_up_at = time.monotonic() + AIM_SECONDS
        while not (found := at_work()) and time.monotonic() < give_up_at:
            time.sleep(0.005)
        self.kills_in_mid_task += bool(found)
        return found


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def _status(process):
    with suppress(psutil.NoSuchProcess):
        return process.status()
    return psutil.STATUS_DEAD


def _is_working(process):
    return _status(process) == psutil.STATUS_RUNNING


def _is_alive(process):
    return _status(process) not in (psutil.STATUS_DEAD, psutil.STATUS_ZOMBIE)
