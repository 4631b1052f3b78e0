from random import Random

from tableside.core.clock import DAY
from tableside.tables import history, repository
from tableside.tables.history import History
from tableside.tables.model import fold
from tableside.tables.rows import event_log


def test_scrubbing_gives_each_version_and_folds_only_a_few_events_for_it(local, monkeypatch):
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", bots=["easy", "easy"], turn_seconds=60, track={"goal": 12}))
    local.advance(DAY)
    with local.database.read() as session:
        stored, events = repository.load(session, table["id"]), event_log.read(session, table["id"])
    versions = Random(0).sample(range(1, len(events)), 40)
    expected = [fold.fold(events[:version]) for version in versions]
    assert local.runtime.feeds[History].as_it_was(stored, len(events)).table == stored.table

    folded, evolve = [], fold.evolve
    monkeypatch.setattr(fold, "evolve", lambda *args: folded.append(args) or evolve(*args))
    assert [local.runtime.feeds[History].as_it_was(stored, version).table for version in versions] == expected
    assert 0 < len(folded) < len(versions) * history.STRIDE
