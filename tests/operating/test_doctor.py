import json
import shutil
import subprocess
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tableside.core.clock import DAY
from tableside.jobs import heartbeats
from tableside.jobs.kind import QUEUES
from tableside.network import last_run
from tableside.operating import backups, doctor
from tableside.store import uptime
from tests.operating.stores import damage
from tests.support import command, require, wait_until


def checks(done):
    return {check["name"]: check for check in json.loads(done.stdout)["checks"]}


def run_for_a_moment(local, queues=QUEUES):
    uptime.heartbeat(local.database)
    with local.database.write() as session:
        for queue in queues:
            heartbeats.record(session, queue, local.now)


@pytest.fixture
def ailments(local):
    """Of a server with which all is well to begin with."""
    run_for_a_moment(local)
    backups.make_daily(local.database)

    def examine(**changes):
        settings = replace(local.settings, **{"public_url": "https://games.example", **changes})
        found = doctor.examine(settings, local.database, thorough=True)
        return {finding.name: finding.detail for finding in found if not finding.ok}

    assert examine() == {}
    return examine


def test_a_real_server_lacks_only_https_and_is_found_without_its_flags(server):
    wait_until(lambda: backups.listed(server.data_dir / "tableside.db"), "a backup")

    found = checks(command("doctor", "--json", "--data", server.data_dir))

    assert list(found) == ["address", "https", "workers", "backup", "disk", "store", "versions"]
    assert [name for name, check in found.items() if not check["ok"]] == ["https"]
    assert server.url in found["address"]["detail"]
    assert "--share" in found["https"]["remedy"]


def test_a_stopped_server_a_silent_queue_and_an_old_backup_are_found(local, ailments):
    local.now += 3 * DAY
    assert ailments().keys() == {"address", "workers", "backup"}

    run_for_a_moment(local, QUEUES[:-1])
    backups.make_daily(local.database)
    assert ailments() == {"workers": "No worker has run a task lately for: notices."}


def test_a_full_disk_and_a_release_that_is_not_yet_running_are_found(local, ailments, monkeypatch):
    last_run.note(local.settings)
    assert ailments() == {}
    monkeypatch.setattr(doctor, "version", lambda _: "99.0")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))

    assert ailments().keys() == {"disk", "versions"}


@pytest.mark.parametrize(("days", "found"), [(5, {"https"}), (36_500, set())])
def test_a_certificate_that_is_about_to_end_is_found(ailments, tmp_path, days, found):
    require(shutil.which("openssl"), "openssl is not installed")
    make = f"openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -days {days} -out cert -keyout key"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)

    assert ailments(tls_cert=str(tmp_path / "cert")).keys() == found


def test_each_fault_of_the_store_has_its_remedy(old_store, run, tmp_path):
    def remedy():
        done = run("doctor", "--json")
        assert done.returncode == 1
        return checks(done)["store"]["remedy"]

    assert "Run `tableside migrate`" in remedy()
    run("migrate")
    assert remedy() is None
    damage(old_store)
    assert "tableside restore" in remedy()
    old_store.write_bytes(b"\xff" * 8192)
    assert "tableside restore" in remedy()
    shutil.rmtree(old_store.parent)
    assert "There is no store" in remedy()
    assert "FIX  store" in run("doctor").stdout
    assert not old_store.parent.exists()
