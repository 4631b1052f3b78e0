from functools import partial

import pytest
from celery import Celery

from tableside.core.clock import MINUTE
from tableside.jobs import due
from tableside.jobs.kind import THINKING
from tableside.tables.due.jobs import QUICK_MOVES
from tableside_workers import embedded_broker
from tableside_workers.queues import QUEUES
from tableside_workers.sweep import Sweep


@pytest.fixture
def look(local):
    """One look of a sweep whose broker has no consumer."""
    app = Celery(set_as_current=False)
    app.conf.update(embedded_broker.configuration(local.data_dir))
    with app.connection_for_write() as broker:
        yield partial(Sweep(app, local.database).look, app.amqp.Producer(broker, auto_declare=False))


def queued(local):
    return set(local.data_dir.glob(f"broker/{THINKING}/*.json"))


def test_work_that_is_still_queued_is_not_sent_again_and_the_rest_waits_in_the_database(local, look):
    ala, batch = local.player("Ala"), QUEUES[THINKING].batch
    for _ in range(3 * batch):
        ala.start(ala.host("victory", bots=["hard"]), first_seat=1)

    look()
    sent = queued(local)
    for _ in range(3):
        local.now += MINUTE
        look()
    assert queued(local) == sent
    assert len(sent) == batch + 1, "with the heartbeat"

    for message in sent:
        message.unlink()
    look()
    assert len(queued(local)) == batch + 1


def test_it_sleeps_until_just_before_the_next_work(local, look):
    assert look() == local.now + due.LONGEST_SLEEP

    ala = local.player("Ala")
    ala.start(ala.host("victory", bots=["easy"], bot_delay_ms=700), first_seat=1)

    assert look() == local.now + 700 - QUICK_MOVES.early
