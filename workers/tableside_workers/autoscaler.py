"""Grows a pool of processes when it is needed, and gives their memory back when it is not."""

from typing import Any

from celery.worker.autoscale import Autoscaler


class RestingAutoscaler(Autoscaler):  # type: ignore[misc]
    def on_task_received(self, req: Any) -> None:
        """Only a task that the smallest pool has no room for counts, or heartbeats would keep it large."""
        if self.qty > self.min_concurrency:
            super().on_task_received(req)

    def scale_down(self, n: int) -> None:
        """Celery takes a process for idle until it has begun its task, so none may be on its way."""
        if not self.qty:
            super().scale_down(n)
