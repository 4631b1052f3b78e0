"""Checks a server's health, and says how to mend each fault. It changes nothing."""

import platform
import shutil
import sqlite3
import time
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tableside.core import clock
from tableside.jobs import heartbeats
from tableside.network import EVERY_INTERFACE, Addresses, last_run
from tableside.operating import backups
from tableside.settings import Settings
from tableside.store import Database, Unavailable, revisions, sqlite_files, uptime
from tableside.store.sqlite import SqliteDatabase

OLDEST_BACKUP = timedelta(days=2)
CERTIFICATE_WARNING = timedelta(days=14)
LEAST_FREE_BYTES = 200_000_000
_START = "Start it with `tableside serve`, or with `tableside service install` for good."


class Finding(NamedTuple):
    name: str
    detail: str
    remedy: str | None = None

    @property
    def ok(self) -> bool:
        return self.remedy is None


def examine(settings: Settings, database: Database, *, thorough: bool = False) -> list[Finding]:
    """Only a thorough examination reads the whole store, which takes too long for a request."""
    store, is_serving, silent = _store(database, thorough), False, []
    if store.ok:
        is_serving = _is_serving(database)
        with database.read() as session:
            silent = heartbeats.silent_queues(session, clock.now())
    findings = [_address(settings, is_serving), _https(settings), _workers(is_serving, silent)]
    if isinstance(database, SqliteDatabase):
        findings += [_backup(database), _disk(database.path)]
    return [*findings, store, _versions(settings)]


def _is_serving(database: Database) -> bool:
    """An API notes each second that it runs."""
    for _ in range(8):
        with database.read() as session:
            stretch = uptime.set_clock(session)
        if stretch is None or (silence := clock.now() - stretch.seen_at) >= uptime.SHORTEST_OUTAGE:
            return False
        if silence < uptime.HEARTBEAT:
            return True
        time.sleep(0.25)
    return False


def _address(settings: Settings, is_serving: bool) -> Finding:
    url = Addresses(settings).all[0].url
    if not is_serving:
        return Finding("address", f"No server is seen to run on this store. It would be at {url}", _START)
    if settings.shared_url:
        return Finding("address", f"Tableside is at {url}, and from anywhere at {settings.shared_url}")
    if urlsplit(url).hostname not in ("127.0.0.1", "::1", "localhost"):
        return Finding("address", f"Tableside is at {url}")
    if settings.host in EVERY_INTERFACE and not settings.public_url:
        return Finding("address", "This computer is on no network.", "Connect it to the phones' Wi-Fi.")
    return Finding("address", f"Tableside is at {url}, for this computer alone, as it was told to be.")


def _https(settings: Settings) -> Finding:
    if settings.tls_cert:
        return _certificate(Path(settings.tls_cert))
    if (url := settings.shared_url or settings.public_url or "").startswith("https:"):
        return Finding("https", f"Players are sent to {url}")
    return Finding(
        "https",
        "There is no HTTPS. Play works, but phones can neither install the app nor get push notices.",
        "Start it with `tableside serve --share`, or put it behind a proxy and set TABLESIDE_PUBLIC_URL.",
    )


def _certificate(file: Path) -> Finding:
    from cryptography import x509  # It is large, and few servers need it.

    renew = "Renew the certificate, and start Tableside again."
    try:
        ends = x509.load_pem_x509_certificate(file.read_bytes()).not_valid_after_utc
    except (OSError, ValueError):
        return Finding("https", f"{file} cannot be read as a certificate.", renew)
    is_good = ends - _now() > CERTIFICATE_WARNING
    return Finding("https", f"The certificate's last day is {ends:%Y-%m-%d}.", None if is_good else renew)


def _workers(is_serving: bool, silent: list[str]) -> Finding:
    if not is_serving:
        return Finding("workers", "While no server runs, bots and timers stand still.", _START)
    if silent:
        return Finding(
            "workers",
            f"No worker has run a task lately for: {', '.join(silent)}.",
            "Start Tableside again, and read its log. Beside `tableside api`, run `tableside worker`.",
        )
    return Finding("workers", "Bots, timers and notices are running.")


def _backup(database: SqliteDatabase) -> Finding:
    remedy = (
        "A server that runs makes one within the hour, and its log says why if it cannot. "
        "`tableside backup FILE` makes a copy now."
    )
    if (backup := backups.newest(database)) is None:
        return Finding("backup", f"There is no backup in {backups.folder_of(database.path)}", remedy)
    detail = f"The last backup is of {backup.made_at:%Y-%m-%d %H:%M} UTC: {backup.path}"
    return Finding("backup", detail, remedy if _now() - backup.made_at > OLDEST_BACKUP else None)


def _disk(store: Path) -> Finding:
    folder = next(folder for folder in store.parents if folder.exists())
    free, size = shutil.disk_usage(folder).free, sqlite_files.size(store)
    wanted = max(LEAST_FREE_BYTES, 3 * size)  # A restore makes two copies.
    remedy = f"Free {_megabytes(wanted - free)} on the disk of {folder}"
    detail = f"{_megabytes(free)} are free, and the store takes {_megabytes(size)}."
    return Finding("disk", detail, remedy if free < wanted else None)


def _store(database: Database, thorough: bool) -> Finding:
    is_a_file = isinstance(database, SqliteDatabase)
    restore = "Stop Tableside, and run `tableside restore FILE` with the last backup."
    try:
        revisions.require_current(database)
    except revisions.WrongRevision as error:
        return Finding("store", "This release cannot use the store as it is.", str(error))
    except Unavailable as error:
        remedy = (
            f"Check that you may read and write its folder. If you may: {restore}"
            if is_a_file
            else "Start PostgreSQL, and check TABLESIDE_DATABASE_URL."
        )
        return Finding("store", f"The store does not answer: {str(error).splitlines()[0]}", remedy)
    if thorough and (damage := database.damage()):
        return Finding("store", f"The store's file is damaged: {damage[0]}", restore)
    if is_a_file:
        return Finding("store", "The store is sound." if thorough else "The store answers.")
    return Finding("store", "PostgreSQL answers. Its disk and its backups cannot be seen from here.")


def _versions(settings: Settings) -> Finding:
    installed, running = version("tableside"), last_run.running_version(settings)
    if running not in (None, installed):
        detail = f"Tableside {installed} is installed, but {running} is running."
        return Finding("versions", detail, "Start it again. For a service, run `tableside service restart`.")
    python = platform.python_version()
    return Finding("versions", f"Tableside {installed}, Python {python}, SQLite {sqlite3.sqlite_version}.")


def _now() -> datetime:
    return datetime.fromtimestamp(clock.now() / clock.SECOND, UTC)


def _megabytes(size: int) -> str:
    return f"{-(-size // 10**6):,} MB"
