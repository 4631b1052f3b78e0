"""A transaction's session on PostgreSQL, where a round trip costs more than a small write does."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby, islice
from typing import Any

from sqlalchemy import ClauseElement, Dialect

from tableside.store import topics
from tableside.store.database import Execute, Session, compiled

TOPICS_A_NOTICE = 100
"""A notice may be 8,000 bytes long."""
MOST_WAITING = 4


def channel_name(channel: str) -> str:
    return f"tableside_{channel}"


class Writes(Session):
    def __init__(self, connection: Any, dialect: Dialect, execute: Execute) -> None:
        super().__init__(connection, dialect, execute)
        self._waiting: list[str] = []
        self._params: dict[str, Any] = {}

    def run_soon(self, statement: ClauseElement, /, **params: Any) -> None:
        if len(self._waiting) == MOST_WAITING:
            self._send_waiting()
        sql, constants = compiled(statement, self._dialect)
        number = len(self._waiting)
        self._waiting.append(sql)
        self._params |= {f"{number}_{name}": value for name, value in (constants | params).items()}

    def run_each(self, statement: ClauseElement, rows: Iterable[Mapping[str, Any]]) -> None:
        self._send_waiting()
        super().run_each(statement, rows)

    def _execute(self, statement: ClauseElement, params: Mapping[str, Any]) -> Any:
        self._send_waiting()
        return super()._execute(statement, params)

    def finish(self, origin: str) -> None:
        """Wake-ups are part of the transaction, so no crash can come between the two."""
        notices = 0
        for channel, group in groupby(sorted(self.woken, key=topics.channel), topics.channel):
            while some := list(islice(group, TOPICS_A_NOTICE)):
                self._params[f"channel_{notices}"] = channel_name(channel)
                self._params[f"notice_{notices}"] = " ".join([origin, *some])
                notices += 1
        self._send_waiting(notices)

    def _send_waiting(self, notices: int = 0) -> None:
        if self._waiting or notices:
            sql, params = _as_one(tuple(self._waiting), notices), self._params
            self._waiting, self._params = [], {}
            self._send(sql, params)


@lru_cache(maxsize=256)
def _as_one(writes: tuple[str, ...], notices: int) -> str:
    steps = ", ".join(f"write_{n} AS ({sql.replace('%(', f'%({n}_')})" for n, sql in enumerate(writes))
    calls = ", ".join(f"pg_notify(%(channel_{n})s, %(notice_{n})s)" for n in range(notices))
    return f"{steps and 'WITH'} {steps} SELECT {calls}"
