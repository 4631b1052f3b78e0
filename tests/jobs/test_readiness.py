from tableside.jobs import heartbeats
from tableside.jobs.kind import NOTICES, QUEUES, TIMERS
from tests.support import refused


def test_readyz_names_each_queue_that_has_fallen_silent(local):
    def show_life(*queues):
        with local.database.write() as session:
            for queue in queues:
                heartbeats.record(session, queue, local.now)

    spectator = local.player()
    show_life(*QUEUES)
    assert spectator.http.get(f"{spectator.url}/readyz").ok

    local.now += heartbeats.LONGEST_SILENCE + 1
    show_life(TIMERS, NOTICES)
    problem = refused(spectator.http.get(f"{spectator.url}/readyz"), 503, "no_worker")
    assert problem["detail"].endswith("for: thinking.")
