"""The faults. Each does its damage, then starts again whatever it stopped."""

import os
import signal
import time
from contextlib import suppress

import psutil

from tests.support import wait_until
from tests.support.backends import family, thinkers

AIM_SECONDS = 5


class Faults:
    def __init__(self, deployment, postgres, redis, traffic, rng):
        self._deployment = deployment
        self._postgres = postgres
        self._redis = redis
        self._traffic = traffic
        self._rng = rng
        self.kills_in_mid_task = 0
        self.kinds = [self.kill_api, self.kill_worker, self.kill_thinker, self.drop_answers]
        if postgres:
            self.kinds += [self.restart_redis, self.empty_redis, self.restart_postgres, self.crash_postgres]

    def plan(self, count):
        """Shuffled rounds of every kind, so that even a short run meets them all."""
        planned = []
        while len(planned) < count:
            planned += self._rng.sample(self.kinds, len(self.kinds))
        return planned[:count]

    def kill_api(self):
        api = self._rng.choice(self._deployment.apis)
        self._aim(lambda: api.url in list(self._traffic.moves_in_flight.values()))
        os.killpg(api.process.pid, signal.SIGKILL)
        api.process.wait()
        wait_until(lambda: _group_is_gone(api.process.pid), "the API's port to be free")
        api.start()

    def kill_worker(self):
        worker = self._rng.choice(self._deployment.workers)
        processes, pool = family(worker), thinkers(worker)
        self._aim(lambda: any(map(_is_working, pool)))
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        worker.process.wait()
        worker.start()

    def kill_thinker(self):
        """One process of a worker's pool, which the pool has to replace by itself."""
        pool = wait_until(lambda: [one for worker in self._deployment.workers for one in thinkers(worker)])
        with suppress(psutil.NoSuchProcess):
            (self._aim(lambda: next(filter(_is_working, pool), None)) or pool[0]).kill()

    def drop_answers(self):
        """The answers to three committed moves are thrown away, and the moves sent again."""
        dropped = len(self._traffic.answers_dropped) + 3
        self._traffic.answers_to_drop.release(3)
        wait_until(lambda: len(self._traffic.answers_dropped) == dropped, "answers to drop", 120)

    def restart_redis(self):
        self._outage(self._redis.crash, self._redis.start)

    def empty_redis(self):
        self._redis.empty()

    def restart_postgres(self):
        self._outage(self._postgres.stop, self._postgres.start)

    def crash_postgres(self):
        self._outage(self._postgres.crash, self._postgres.start)

    def _outage(self, stop, start):
        stop()
        time.sleep(self._rng.uniform(0, 1))
        start()

    def _aim(self, at_work):
        """Waits a little for the moment when the victim is at work."""
        give_up_at = time.monotonic() + AIM_SECONDS
        while not (found := at_work()) and time.monotonic() < give_up_at:
            time.sleep(0.002)
        self.kills_in_mid_task += bool(found)
        return found


def _is_working(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_RUNNING
    return False


def _group_is_gone(group):
    for process in psutil.process_iter():
        with suppress(ProcessLookupError, psutil.NoSuchProcess):
            if os.getpgid(process.pid) == group and process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True
