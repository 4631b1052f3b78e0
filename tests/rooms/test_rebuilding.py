"""`check --rebuild` beside live play."""

from contextlib import contextmanager

from sqlalchemy import text

from tableside.operating import upkeep
from tableside.rooms import audit
from tableside.store import Session
from tests.rooms.club import faults


def most_statements_in_a_write(local, monkeypatch):
    counts, write, execute = [], local.database.write, Session._execute

    @contextmanager
    def counted():
        with write() as session:
            session.statements = 0
            yield session
            counts.append(session.statements)

    def counting(session, *args):
        session.statements = getattr(session, "statements", 0) + 1
        return execute(session, *args)

    with local.database.write() as session:
        for damage in (
            "UPDATE standings SET points = 99",
            "DELETE FROM ratings",
            "DELETE FROM meeting_totals",
        ):
            session.run(text(damage))
    with monkeypatch.context() as patch:
        patch.setattr(local.database, "write", counted)
        patch.setattr(Session, "_execute", counting)
        upkeep.rebuild(local.database)
    assert faults(local) == []
    return max(counts)


def test_no_write_of_a_rebuild_grows_with_the_games_that_a_room_has_had(local, club, monkeypatch):
    club.play()
    with_one = most_statements_in_a_write(local, monkeypatch)
    for _ in range(with_one // 2):
        club.play()

    assert most_statements_in_a_write(local, monkeypatch) == with_one


def test_a_game_that_ends_while_the_totals_are_summed_is_counted_once(local, club, monkeypatch):
    club.play()
    totals = audit._totals

    def interrupted(rows):
        monkeypatch.setattr(audit, "_totals", totals)
        club.play()
        return totals(rows)

    monkeypatch.setattr(audit, "_totals", interrupted)
    audit.rebuild(local.database)

    assert (club.points, faults(local)) == ({"Ala": 20, "Bo": 10, "Cy": 0}, [])
