"""The package as a user gets it: installed with no compiler, far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import requests

from tests.support import Player, Server, require
from tests.support.games import SHORT_TRACK, play_to_the_end
from tests.support.no_compiler import without_a_compiler

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_an_installed_package_serves_the_app_and_finishes_a_game(tmp_path):
    # The wheel is built by way of the source archive, so that both are shown to be whole.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    [wheel], scripts = tmp_path.glob("*.whl"), tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel]
    # A wheel that an earlier install compiled would hide the need for a compiler.
    run(*pip, *install, "--no-cache-dir", cwd=tmp_path, env=without_a_compiler(scripts))

    with Server(tmp_path / "data", command=[scripts / "tableside"]) as server:
        scripts_and_styles = re.findall(r'"(/assets/.+?)"', requests.get(server.url, timeout=10).text)
        assert scripts_and_styles
        for path in (*scripts_and_styles, "/sw.js", "/manifest.webmanifest", "/docs"):
            assert requests.get(server.url + path, timeout=10).status_code == 200, path
        ala = Player(server.url, "Ala")
        table = ala.start(ala.host("victory", bots=["hard"], track=SHORT_TRACK))
        assert max(play_to_the_end([ala], table)["result"]["scores"]) == 12


def test_a_wheel_from_a_git_url_is_whole_on_a_machine_without_node(tmp_path):
    require(shutil.which("git") and (ROOT / ".git").exists(), "This is not a git checkout, or git is missing")
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("git", "sh", "env"):
        (programs / name).symlink_to(shutil.which(name))
    command = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path]
    run(*command, f"git+{ROOT.as_uri()}", env=os.environ | {"PATH": str(programs)})

    def committed(folder):
        return run("git", "ls-tree", "-r", "--name-only", f"HEAD:{folder}", cwd=ROOT).splitlines()

    expected = {
        *committed("service"),
        *committed("workers"),
        *(f"tableside/pwa/{name}" for name in ("index.html", "sw.js", *committed("pwa/public"))),
    }
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert expected - set(wheel.namelist()) == set()
