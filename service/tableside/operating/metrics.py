"""The metrics of the whole deployment. They come from the database, so every API gives the same."""

from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from tableside.core import clock
from tableside.store import Database, Unavailable
from tableside.tables.rows import totals, work


class StoreCollector(Collector):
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
            open_tables, moves = totals.open_tables_and_moves(session)
            oldest = work.oldest(session, clock.now())
        yield CounterMetricFamily("tableside_moves", "Moves made at all tables, by anybody.", value=moves)
        yield GaugeMetricFamily("tableside_open_tables", "Tables that are not over.", value=open_tables)
        yield GaugeMetricFamily(
            "tableside_oldest_due_work_seconds",
            "How long the oldest work at a table has been due without being done.",
            value=0 if oldest is None else max(0, clock.now() - oldest) / clock.SECOND,
        )
