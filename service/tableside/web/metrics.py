"""The Prometheus metrics of one API process."""

from collections.abc import Callable
from functools import cache

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, generate_latest

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, parked_polls: Callable[[], int]) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        parked = Gauge("tableside_parked_polls", "Requests parked in this process.", registry=registry)
        parked.set_function(parked_polls)
        latency = Histogram(
            "tableside_request_seconds",
            "Time that this process took to answer, without the time parked.",
            ["method", "route", "status"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self._latency_of = cache(latency.labels)

    def observe(self, method: str, route: str, status: int, seconds: float) -> None:
        self._latency_of(method, route, status).observe(seconds)

    def page(self) -> bytes:
        return generate_latest(self._registry)
