"""Turns work that is due in the database into Celery tasks. It runs none of the work itself."""

import logging
import threading
import time
from functools import partial
from typing import Any

from celery import Celery

from tableside.core import clock
from tableside.jobs import due, heartbeats
from tableside.jobs.kind import JOBS, NOTICES, TIMERS, Kind
from tableside.jobs.scheduler import Scheduler
from tableside.store import Database, uptime
from tableside_workers import tasks
from tableside_workers.queues import QUEUES

log = logging.getLogger(__name__)

SHORTEST_PAUSE = 5
"""Work that comes due close together shares a transaction."""
LONGEST_BACKOFF = 200
RETRY_SECONDS = 0.5
HOURLY = {TIMERS: tasks.forget_expired, NOTICES: tasks.do_chores}


class Sweep(threading.Thread):
    """It sends only to a queue that is empty, so work that is still queued is never sent again."""

    def __init__(self, app: Celery, database: Database) -> None:
        super().__init__(name="sweep", daemon=True)
        self._app = app
        self._database = database
        self._scheduler = Scheduler(database, database.features[JOBS])
        self._heartbeat_due = dict.fromkeys(QUEUES, 0)
        self._empty_at = dict.fromkeys(QUEUES, 0)
        self._chore_due = dict.fromkeys(HOURLY, 0)
        self._trouble: str | None = None

    def run(self) -> None:
        while True:
            try:
                with self._app.connection_for_write() as broker:
                    self._keep_sweeping(self._app.amqp.Producer(broker, auto_declare=False))
            except Exception as error:
                if str(error) != self._trouble:
                    log.warning("The sweep cannot go on, and keeps trying: %s", error)
                self._trouble = str(error)
                self._heartbeat_due = dict.fromkeys(QUEUES, 0)
                time.sleep(RETRY_SECONDS)

    def _keep_sweeping(self, producer: Any) -> None:
        with self._database.topics.watch(due.TOPIC) as signal:
            while True:
                signal.clear()
                again_at = self.look(producer)
                self._trouble = None
                time.sleep(SHORTEST_PAUSE / clock.SECOND)
                signal.wait((again_at - clock.now()) / clock.SECOND)

    def look(self, producer: Any) -> int:
        """Returns when to look again."""
        with self._database.read() as session:
            uptime.set_clock(session)
            now = clock.now()
            again_at = now + due.LONGEST_SLEEP
            upcoming = self._scheduler.upcoming(session, again_at + due.MOST_EARLY)
        for queue in QUEUES:
            ready = [kind for kind, at in upcoming.items() if kind.queue == queue and at <= now]
            if ready or self._heartbeat_due[queue] <= now:
                self._feed(producer, queue, ready, now)
            if ready:
                # There may be more. The longer the queue has been full, the less often it is looked at.
                again_at = min(again_at, now + min((now - self._empty_at[queue]) // 10, LONGEST_BACKOFF))
        return min([again_at, *(at for at in upcoming.values() if at > now)])

    def _feed(self, producer: Any, queue: str, ready: list[Kind], now: int) -> None:
        # While the broker is down this fails, and no work is leased in vain.
        if producer.channel.queue_declare(queue).message_count:
            return
        self._empty_at[queue] = now
        send = partial(self._app.send_task, queue=queue, producer=producer, ignore_result=True)
        if ready:
            for kind, key, owner in self._scheduler.lease(ready, now, QUEUES[queue].batch):
                job = {"kind": kind.name, "key": key, "owner": owner, "sent_at": clock.now()}
                send(tasks.run_job.name, kwargs=job)
        if self._heartbeat_due[queue] <= now:
            send(tasks.show_life.name, (queue, clock.now()))
            self._heartbeat_due[queue] = now + heartbeats.INTERVAL
        if queue in HOURLY and self._chore_due[queue] <= now:
            send(HOURLY[queue].name)
            self._chore_due[queue] = now + clock.HOUR
