"""Checked copies of a SQLite store, which are made and thinned without being asked for."""

import logging
import re
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from tableside.core import clock
from tableside.data_folder import BACKUPS
from tableside.store import Database, Unavailable, sqlite_files
from tableside.store.sqlite import SqliteDatabase
from tableside.store.sqlite_lock import WriteLock

log = logging.getLogger(__name__)
DAYS_KEPT = 7
WEEKS_KEPT = 4
UPGRADES_KEPT = 3
SPARE_BYTES = 20_000_000
"""A backup must not take the room that games need."""
WAIT_SECONDS = 60
_TIME = "%Y-%m-%d-%H%M%S"
_DRAFT = ".draft-"


class BackupFailed(Exception):
    pass


class Reason(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    """What a restore replaced, as it was. It is not checked, and may be damaged."""


class Backup(NamedTuple):
    made_at: datetime
    reason: Reason
    path: Path


def folder_of(store: Path) -> Path:
    return store.parent / BACKUPS


def listed(store: Path) -> list[Backup]:
    """The newest first. Files of any other name are the owner's, and are left alone."""
    name = re.compile(rf"{re.escape(store.stem)}-(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Reason)})\.db")
    found = (
        Backup(datetime.strptime(match[1], _TIME).replace(tzinfo=UTC), Reason(match[2]), path)
        for path in folder_of(store).glob("*")
        if (match := name.fullmatch(path.name))
    )
    return sorted(found, reverse=True)


def newest(database: Database) -> Backup | None:
    """Of those that were checked."""
    backups = listed(database.path) if isinstance(database, SqliteDatabase) else []
    return next((backup for backup in backups if backup.reason != Reason.RESTORE), None)


def save(database: Database, target: Path) -> None:
    """It is safe while the service runs. A file of that name stays whole until the new one is."""
    if not isinstance(database, SqliteDatabase):
        raise BackupFailed("This store is PostgreSQL. Back it up with pg_dump.")
    with _failing_plainly(target.parent), draft_in(target.parent, sqlite_files.size(database.path)) as draft:
        database.copy_to(draft)
        if damage := sqlite_files.damage(draft):
            raise BackupFailed(f"No backup was made, as the store is damaged: {damage[0]}")
        sqlite_files.put_in_place(draft, target)


def make(database: SqliteDatabase, reason: Reason) -> None:
    """Makes one beside the store, and only then thins the others. A day gets one daily backup."""
    store = database.path
    with _failing_plainly(folder_of(store)), _alone_with_backups(store):
        days = {backup.made_at.date() for backup in listed(store) if backup.reason == Reason.DAILY}
        if reason == Reason.DAILY and _moment(clock.now()).date() in days:
            return
        save(database, _free_name(store, reason))
        backups = listed(store)
        for backup in set(backups) - worth_keeping(backups):
            for file in backup.path.parent.glob("*"):
                if file.name.startswith(backup.path.name):  # With its write-ahead log, if it has one.
                    file.unlink()


def make_daily(database: Database) -> None:
    if isinstance(database, SqliteDatabase):
        make(database, Reason.DAILY)


def keep_up(database: Database) -> None:
    try:
        make_daily(database)
    except BackupFailed as error:
        log.error("The daily backup failed, and is tried again in an hour: %s", error)


def set_aside(store: Path) -> Path:
    """Copies a stopped store byte for byte, so that even a damaged one is kept."""
    with _failing_plainly(folder_of(store)), _alone_with_backups(store):
        target = _free_name(store, Reason.RESTORE)
        for file, copy in ((sqlite_files.log_of(store), sqlite_files.log_of(target)), (store, target)):
            if file.exists():
                with draft_in(target.parent, file.stat().st_size) as draft:
                    shutil.copyfile(file, draft)
                    sqlite_files.put_in_place(draft, copy)
    return target


def worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    """It goes by count and not by age, so neither a wrong clock nor a long pause can cost them all."""
    daily, upgrades, replaced = ([one for one in backups if one.reason == reason] for reason in Reason)
    last_of_week: dict[tuple[int, int], Backup] = {}
    for backup in daily[DAYS_KEPT:]:
        last_of_week.setdefault(backup.made_at.isocalendar()[:2], backup)
    weekly = list(last_of_week.values())[:WEEKS_KEPT]
    others = [*upgrades[:UPGRADES_KEPT], *replaced]
    if len(weekly) == WEEKS_KEPT:
        # These must expire too, or a deleted player would linger in them for ever.
        others = [backup for backup in others if backup > weekly[-1]]
    return {*daily[:DAYS_KEPT], *weekly, *others}


@contextmanager
def draft_in(folder: Path, size: int) -> Iterator[Path]:
    """An empty file that only its owner may read, with room to grow to that size."""
    if (missing := size + SPARE_BYTES - shutil.disk_usage(folder).free) > 0:
        raise BackupFailed(f"The disk of {folder} is too full. Free {missing // 10**6 + 1} MB more.")
    with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder) as scratch:
        draft = Path(scratch, "draft")
        draft.touch(mode=0o600)
        yield draft


def remove_drafts(folder: Path) -> None:
    """Those that a killed process left."""
    for draft in folder.glob(f"{_DRAFT}*"):
        shutil.rmtree(draft)


@contextmanager
def _alone_with_backups(store: Path) -> Iterator[None]:
    folder = folder_of(store)
    folder.mkdir(mode=0o700, exist_ok=True)
    with WriteLock(folder / store.name).held(time.monotonic() + WAIT_SECONDS):
        remove_drafts(folder)
        yield


@contextmanager
def _failing_plainly(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, Unavailable) as error:
        raise BackupFailed(f"No backup could be made in {folder}: {error}") from error


def _free_name(store: Path, reason: Reason) -> Path:
    now = clock.now()
    while (path := folder_of(store) / f"{store.stem}-{_moment(now):{_TIME}}-{reason}.db").exists():
        now += clock.SECOND
    return path


def _moment(ms: int) -> datetime:
    return datetime.fromtimestamp(ms // clock.SECOND, UTC)
