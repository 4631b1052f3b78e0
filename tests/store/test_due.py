from concurrent.futures import ThreadPoolExecutor

from tableside.hints import rows as hints
from tableside.hints.rows import Question
from tableside.jobs import due
from tableside.store import counters, expiry
from tableside.tables.rows import work
from tests.store.rows import add_table


def take(database, now, query=work.TABLES):
    with database.read() as session:
        waiting = query.waiting(session, now)
    with database.write() as session:
        return sorted(work.key[0] for work in waiting if query.lease(session, work.key, now, now + 4000))


def test_work_is_handed_out_when_due_and_again_when_its_lease_runs_out(database):
    with database.write() as session:
        add_table(session, "soon", due_at=1000)
        add_table(session, "later", due_at=3000)
        add_table(session, "never")

    assert take(database, 999) == []
    assert take(database, 1000) == ["soon"]
    assert take(database, 4999) == ["later"]
    assert take(database, 5000) == ["soon"]
    with database.read() as session:
        assert due.earliest(session, [work.TABLES, hints.DUE], by=9000) == (8999, None)
        assert due.earliest(session, [work.TABLES], by=8998) == (None,)
        assert work.oldest(session, 5000) == 1000


def test_sweeps_at_once_never_take_the_same_work(database, elsewhere):
    ids = [f"{number:03}" for number in range(300)]
    with database.write() as session:
        for table_id in ids:
            add_table(session, table_id, due_at=1, owner=table_id)

    with ThreadPoolExecutor(4) as pool:
        batches = list(pool.map(lambda opened: take(opened, 1), [database, elsewhere] * 3))

    assert sorted(table_id for batch in batches for table_id in batch) == ids


def test_no_backlog_of_one_owner_hides_the_newer_work_of_another(database):
    with database.write() as session:
        for number in range(due.MOST_WAITING + 1):
            add_table(session, f"{number:04}", due_at=number, owner="greedy")
        add_table(session, "newest", due_at=5000, owner="other")

    assert take(database, 5000) == [*(f"{number:04}" for number in range(due.MOST_AN_OWNER)), "newest"]


def test_a_stale_task_cannot_postpone_newer_work(database):
    with database.write() as session:
        add_table(session, "stale", due_at=1000)
        add_table(session, "current", due_at=1000)
        work.TABLES.postpone(session, ("stale", 0), until=9000)
        work.TABLES.postpone(session, ("current", 1), until=9000)

    assert take(database, 1000) == ["stale"]


def test_a_hint_is_due_until_it_is_answered(database):
    question = Question("a", 5, 0)
    with database.write() as session:
        hints.ask(session, question, now=1000, expires_at=99_000)
    assert take(database, 1000, hints.DUE) == take(database, 5000, hints.DUE) == ["a"]
    with database.write() as session:
        hints.put_answer(session, question, {"move": {}})
    assert take(database, 9000, hints.DUE) == []


def test_all_that_has_expired_is_forgotten_and_nothing_else(database):
    expired = [f"old-{number}" for number in range(expiry.BATCH + 1)]
    with database.write() as session:
        for name in expired:
            counters.add(session, name, 1, expires_at=999)
        counters.add(session, "fresh", 1, expires_at=1001)
        counters.add(session, "lasting", 1)

    expiry.forget_expired(database, now=1000)

    with database.read() as session:
        left = [name for name in (*expired, "fresh", "lasting") if counters.get(session, name)]
    assert left == ["fresh", "lasting"]
