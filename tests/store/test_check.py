import pytest
from sqlalchemy import text

from tableside.operating import upkeep
from tableside.tables import check
from tests.support.local import Local


@pytest.fixture
def damage(url, database, tmp_path, monkeypatch):
    """Runs SQL on a store with one game in play, and returns that table's id."""
    with Local(tmp_path, monkeypatch, database_url=url) as local:
        ala, bo = local.players("Ala", "Bo")
        table = ala.start(ala.host("kraby", guests=[bo]))
    assert check.fault(database, table["id"]) is None

    def run(sql):
        with database.write() as session:
            assert session.run(text(sql))
        return table["id"]

    return run


@pytest.mark.parametrize(
    ("sql", "complaint"),
    [
        ("DELETE FROM events WHERE version = 2", "without a gap"),
        ("UPDATE tables SET version = version - 1", "runs past"),
        ("UPDATE events SET event = 'rubbish' WHERE version = 3", "cannot be read"),
        ("UPDATE tables SET seed = bot_seed", "not the one committed to"),
    ],
)
def test_damage_to_the_record_of_a_game_is_found(database, damage, sql, complaint):
    assert complaint in check.fault(database, damage(sql))


@pytest.mark.parametrize(
    ("sql", "complaint"),
    [
        ("UPDATE tables SET snapshot = replace(snapshot, 'playing', 'lobby')", "snapshot differs"),
        ("UPDATE tables SET snapshot = substr(snapshot, 1, 50)", "snapshot differs"),
        ("UPDATE tables SET due_at = NULL", "no work will ever come due"),
    ],
)
def test_damage_to_what_follows_from_the_log_is_found_and_mended(database, damage, sql, complaint):
    table_id = damage(sql)
    assert complaint in check.fault(database, table_id)

    upkeep.rebuild(database)
    assert check.fault(database, table_id) is None
