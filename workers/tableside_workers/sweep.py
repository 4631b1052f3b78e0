"""Turns work that is due in the database into Celery tasks. It runs none of the work itself."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from celery import Celery

from tableside.core import clock
from tableside.store import Database, due
from tableside.tables.due.duties import EARLY_MS
from tableside.tables.due.schedule import THINKING, TIMERS
from tableside_workers import tasks
from tableside_workers.queues import NOTICES

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.02
RETRY_SECONDS = 0.5
LEASE = 4 * clock.SECOND
"""Work that is handed out and not done by then is handed out again."""
DELIVERY_LEASE = 20 * clock.SECOND
CHORES = {tasks.show_life: 3 * clock.SECOND, tasks.forget_expired: clock.HOUR}


class Sweep(threading.Thread):
    """Any number may run at once: taking work is one atomic update."""

    def __init__(self, app: Celery, database: Database) -> None:
        super().__init__(name="sweep", daemon=True)
        self._app = app
        self._database = database
        self._chores_due = dict.fromkeys(CHORES, 0)

    def run(self) -> None:
        trouble = None
        while True:
            try:
                self._sweep(clock.now())
            except Exception as error:
                if str(error) != trouble:
                    log.warning("The sweep cannot go on, and keeps trying: %s", error)
                trouble = str(error)
                self._chores_due[tasks.show_life] = 0
                time.sleep(RETRY_SECONDS)
            else:
                trouble = None
                time.sleep(LOOK_SECONDS)

    def _sweep(self, now: int) -> None:
        # Chores go first: while the broker is down they fail, and no work is taken in vain.
        for chore, due_at in self._chores_due.items():
            if due_at <= now:
                self._send(chore, TIMERS)
                self._chores_due[chore] = now + CHORES[chore]

        with self._database.read() as session:
            earliest = due.earliest(session)
        if earliest.table is not None and earliest.table <= now + EARLY_MS:
            with self._database.write() as session:
                taken = due.take_tables(session, now + EARLY_MS, now + LEASE)
            for table_id, version, queue in taken:
                self._send(tasks.attend_table, queue, table_id, version)
        if earliest.hint is not None and earliest.hint <= now:
            with self._database.write() as session:
                taken = due.take_hints(session, now, now + LEASE)
            for question in taken:
                self._send(tasks.think_of_hint, THINKING, *question)
        if earliest.delivery is not None and earliest.delivery <= now:
            with self._database.write() as session:
                taken = due.take_deliveries(session, now, now + DELIVERY_LEASE)
            for delivery in taken:
                self._send(tasks.deliver_notice, NOTICES, *delivery)

    def _send(self, task: Callable[..., None], queue: str, *args: Any) -> None:
        self._app.send_task(task.__name__, args, queue=queue, ignore_result=True)
