from contextlib import suppress

import pytest

from tests.store.rows import add_event

PATIENCE = 30


@pytest.fixture
def following(database):
    """The store once it follows other processes' commits, which it says by waking everybody."""
    with database.changes.watch({"none": 0}) as signal:
        assert signal.wait(PATIENCE)
    return database


def test_a_commit_elsewhere_wakes_only_those_to_whom_it_is_news(following, elsewhere):
    watch = following.changes.watch
    with watch({"a": 1}) as behind, watch({"a": 2}) as current, watch({"b": 0}) as other:
        with elsewhere.write() as session:
            add_event(session, "a", 2)

        assert behind.wait(PATIENCE)
        assert (current.wait(0.1), other.is_set()) == (False, False)


def test_a_transaction_that_is_undone_wakes_nobody(following, elsewhere):
    with following.changes.watch({"a": 0}) as undone, following.changes.watch({"b": 0}) as later:
        with suppress(LookupError), elsewhere.write() as session:
            add_event(session, "a", 1)
            raise LookupError
        with elsewhere.write() as session:
            add_event(session, "b", 1)

        assert later.wait(PATIENCE)
        assert not undone.is_set()


def test_a_commit_here_has_woken_its_watchers_by_the_time_it_returns(following):
    with following.changes.watch({"a": 0, "b": 0}) as signal:
        with following.write() as session:
            add_event(session, "b", 1)
        assert signal.is_set()
