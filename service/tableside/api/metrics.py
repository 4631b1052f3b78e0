"""Prometheus metrics. Those of the whole deployment come from the database, so every API gives the same."""

from collections.abc import Callable, Iterator
from functools import cache

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from tableside.core import clock
from tableside.store import Database, Unavailable, counters, due

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, database: Database, parked_polls: Callable[[], int]) -> None:
        registry = self._registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(_StoreCollector(database))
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


class _StoreCollector(Collector):
    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[Metric]:
        try:
            found = list(self._read())
        except Unavailable:
            found = []
        yield GaugeMetricFamily("tableside_database_up", "Whether the database answers.", value=bool(found))
        yield from found

    def _read(self) -> Iterator[Metric]:
        with self._database.read() as session:
            open_tables, moves = counters.open_tables_and_moves(session)
            oldest = due.oldest(session, clock.now())
        yield CounterMetricFamily("tableside_moves", "Moves made at all tables, by anybody.", value=moves)
        yield GaugeMetricFamily("tableside_open_tables", "Tables that are not over.", value=open_tables)
        yield GaugeMetricFamily(
            "tableside_oldest_due_work_seconds",
            "How long the oldest work at a table has been due without being done.",
            value=0 if oldest is None else max(0, clock.now() - oldest) / clock.SECOND,
        )
