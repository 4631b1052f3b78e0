import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tableside.core.clock import DAY, HOUR
from tableside.operating import backups
from tableside.operating.backups import Backup, BackupFailed, Reason
from tableside.store import revisions, sqlite_files
from tests.operating.stores import column, damage, names
from tests.support import wait_until


def test_a_server_backs_itself_up(server):
    [backup, *_] = wait_until(lambda: backups.listed(server.data_dir / "tableside.db"), "a backup")

    assert backup.path.parent == server.data_dir / "backups"
    assert backup.path.stat().st_mode & 0o777 == 0o600


def test_each_day_gets_one_and_the_owners_own_files_are_left_alone(local):
    folder = local.data_dir / "backups"
    (folder / ".draft-of-a-killed-process").mkdir(parents=True)
    (folder / "mine.db").touch()
    local.now -= local.now % DAY
    local.player("Ala")

    for _ in range(20):
        for _ in range(2):
            backups.make_daily(local.database)
            local.now += 12 * HOUR

    kept = backups.listed(local.database.path)
    assert [(kept[0].made_at - backup.made_at).days for backup in kept[:7]] == list(range(7))
    assert len(kept) in (9, 10)
    assert set(folder.iterdir()) == {folder / "mine.db", *(backup.path for backup in kept)}
    assert names(kept[-1].path) == ["Ala"]


def test_over_years_they_stay_few_and_none_outlasts_a_month():
    kept, start = [], datetime(2030, 1, 1, tzinfo=UTC)
    for day in range(800):
        now = start + timedelta(days=day)
        reasons = [Reason.DAILY, *[Reason.UPGRADE] * (day % 300 < 5), *[Reason.RESTORE] * (day == 100)]
        kept = sorted([*kept, *(Backup(now, reason, day) for reason in reasons)], reverse=True)
        kept = sorted(backups.worth_keeping(kept))

        assert len([backup for backup in kept if backup.reason != Reason.RESTORE]) <= 14
        assert (now - kept[0].made_at).days < 30
        assert (now - kept[0].made_at).days >= min(day - 7, 3 * 7)

    after_a_pause = [Backup(now + timedelta(days=400), Reason.DAILY, 0), *reversed(kept)]
    assert len(backups.worth_keeping(after_a_pause)) == 11


def test_a_damaged_store_never_takes_the_place_of_good_backups(local):
    backups.make_daily(local.database)
    good = list((local.data_dir / "backups").iterdir())
    local.database.checkpoint()
    damage(local.database.path)
    local.now += DAY

    with pytest.raises(BackupFailed, match="the store is damaged"):
        backups.make_daily(local.database)

    assert list((local.data_dir / "backups").iterdir()) == good


def test_a_store_is_backed_up_before_it_is_migrated_and_only_then(old_store, run):
    [before], players = column(old_store, revisions.QUERY), names(old_store)

    assert [run("migrate").returncode for _ in range(2)] == [0, 0]

    [backup] = backups.listed(old_store)
    assert (backup.reason, sqlite_files.revision(backup.path)) == (Reason.UPGRADE, before)
    assert names(backup.path) == players


def test_with_no_room_for_the_backup_the_store_is_not_migrated_unless_one_insists(
    old_store, run, monkeypatch
):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))

    refused = run("migrate")

    assert (refused.returncode, "is too full" in refused.stderr) == (1, True)
    assert sqlite_files.revision(old_store) != revisions.REVISIONS[-1]
    assert run("migrate", "--no-backup").returncode == 0
