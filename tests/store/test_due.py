from concurrent.futures import ThreadPoolExecutor

from tableside.store import counters, due, hints
from tableside.store.hints import Question
from tests.store.rows import add_table


def take(database, now, lease=4000):
    with database.write() as session:
        return sorted(table_id for table_id, _, _ in due.take_tables(session, now, now + lease))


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
        assert due.earliest(session) == (8999, None, None)
        assert due.oldest(session, 5000) == 1000


def test_sweeps_at_once_never_take_the_same_work(database, elsewhere):
    ids = [f"{number:03}" for number in range(3 * due.BATCH + 1)]
    with database.write() as session:
        for table_id in ids:
            add_table(session, table_id, due_at=1)

    with ThreadPoolExecutor(4) as pool:
        batches = list(pool.map(lambda opened: take(opened, 1), [database, elsewhere] * 3))

    assert max(map(len, batches)) == due.BATCH
    assert sorted(table_id for batch in batches for table_id in batch) == ids


def test_a_stale_task_cannot_put_off_newer_work(database):
    with database.write() as session:
        add_table(session, "stale", due_at=1000)
        add_table(session, "current", due_at=1000)
        due.put_off(session, "stale", version=0, again_at=9000)
        due.put_off(session, "current", version=1, again_at=9000)

    assert take(database, 1000) == ["stale"]


def test_a_hint_is_due_until_it_is_answered(database):
    question = Question("a", 5, 0)
    with database.write() as session:
        hints.ask(session, question, now=1000, expires_at=99_000)
        assert due.take_hints(session, 1000, 5000) == [question]
        assert due.take_hints(session, 5000, 9000) == [question]
        hints.put_answer(session, question, {"move": {}})
        assert due.take_hints(session, 9000, 13_000) == []


def test_all_that_has_expired_is_forgotten_and_nothing_else(database):
    expired = [f"old-{number}" for number in range(due.EXPIRED_BATCH + 1)]
    with database.write() as session:
        for name in expired:
            counters.add(session, name, 1, expires_at=999)
        counters.add(session, "fresh", 1, expires_at=1001)
        counters.add(session, "lasting", 1)

    due.forget_expired(database, now=1000)

    with database.read() as session:
        left = [name for name in (*expired, "fresh", "lasting") if counters.get(session, name)]
    assert left == ["fresh", "lasting"]
