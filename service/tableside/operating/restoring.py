"""Puts a backup in the store's place. Killed at any moment, it leaves the old store or the new one, whole."""

from pathlib import Path

from tableside.core.progress import Meter, unseen
from tableside.operating import backups
from tableside.operating.backups import BackupFailed
from tableside.store import revisions, sqlite_files


def require_restorable(file: Path, store: Path) -> None:
    """All that can be known at once, before anybody is asked."""
    if store.exists() and file.samefile(store):
        raise BackupFailed(f"{file} is the store itself.")
    revision = sqlite_files.revision(file)
    if revision is None:
        raise BackupFailed(
            f"{file} is not a backup of Tableside, or only a part of one. Nothing was changed."
        )
    revisions.refuse_newer(revision)
    sqlite_files.require_stopped(store)


def restore(file: Path, store: Path, meter: Meter = unseen) -> Path | None:
    """Returns where the store that was there is kept."""
    require_restorable(file, store)
    store = store.resolve() if store.is_symlink() else store
    store.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with sqlite_files.stopped(store):
        backups.remove_drafts(store.parent)
        with backups.draft_in(store.parent, sqlite_files.size(file)) as draft:
            sqlite_files.copy(file, draft, meter)
            meter("Checking", 0, 1)
            if damage := sqlite_files.damage(draft):
                raise BackupFailed(f"{file} is damaged, so nothing was changed: {damage[0]}")
            meter("Checking", 1, 1)
            kept = backups.set_aside(store) if store.exists() else None
            sqlite_files.require_stopped(store)
            # SQLite would apply a damaged store's log to the new file.
            for ending in ("-wal", "-shm"):
                Path(f"{store}{ending}").unlink(missing_ok=True)
            sqlite_files.put_in_place(draft, store)
    return kept
