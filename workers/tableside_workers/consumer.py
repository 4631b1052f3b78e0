"""Celery's consumer, made to outlast the broker and to show its supervisor that it is alive."""

import logging
import os
from contextlib import suppress
from typing import Any

import psutil
from celery.worker import state
from celery.worker.consumer import Consumer

from tableside_workers.watchdog import Watchdog

log = logging.getLogger(__name__)
RECONNECT_SECONDS = 1
LOOK_SECONDS = 1


class PersistentConsumer(Consumer):  # type: ignore[misc]
    def register_with_event_loop(self, hub: Any) -> None:
        super().register_with_event_loop(hub)
        self.app.conf.show_life()
        hub.call_repeatedly(LOOK_SECONDS, self._look, Watchdog(self.app.conf.stall_seconds // LOOK_SECONDS))

    def _look(self, watchdog: Watchdog) -> None:
        in_hand = {request.id for request in tuple(state.reserved_requests)}
        begun = sum(state.total_count.values())
        # A pool that has yet to take its first task may only be slow to start.
        ended = begun - len(state.active_requests)
        if begun and watchdog.finds_stall(
            in_hand, ended, is_computing=bool(in_hand) and _is_pool_computing()
        ):
            log.error("The pool has stopped, so its worker ends", extra={"fields": {"worker": self.hostname}})
            os._exit(os.EX_SOFTWARE)
        self.app.conf.show_life()

    def ensure_connected(self, conn: Any) -> Any:
        """Tries at a steady pace. Celery backs off to 30 s, and games would stand still for that long."""
        reported = False

        def report_once(error: Exception, _: float) -> None:
            nonlocal reported
            if not reported:
                log.warning("The broker is down, and the worker keeps trying: %s", error)
            reported = True
            self.app.conf.show_life()

        conn.ensure_connection(
            report_once,
            interval_start=RECONNECT_SECONDS,
            interval_step=0,
            interval_max=RECONNECT_SECONDS,
            callback=state.maybe_shutdown,
        )
        return conn


def _is_pool_computing() -> bool:
    with suppress(psutil.Error):
        return any(process.status() == psutil.STATUS_RUNNING for process in psutil.Process().children())
    return False
