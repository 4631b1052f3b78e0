"""The work at tables. It is three kinds, so that a timer or a quick move never waits behind a search."""

from tableside.jobs.kind import THINKING, Job, Kind
from tableside.tables.due import duties, schedule
from tableside.tables.due.duties import EARLY_MS
from tableside.tables.rows import work


def attend(job: Job, table_id: str, version: int) -> None:
    duties.attend(job.database, table_id, version, job.think_ms)


TABLE_TIMERS = Kind("table_timers", work.tables_in(schedule.TIMERS), attend, early=EARLY_MS)
QUICK_MOVES = Kind("quick_moves", work.tables_in(schedule.QUICK), attend, THINKING, early=EARLY_MS)
HARD_MOVES = Kind(
    "hard_moves", work.tables_in(schedule.THINKING), attend, THINKING, early=EARLY_MS, thinks=True
)
