"""The package as a user gets it: installed in an empty environment, far from the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support import Player, Server, require
from tests.support.games import SHORT_TRACK, play_to_the_end

ROOT = Path(__file__).parents[2]


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(tmp_path):
    """Built by way of the source archive, so that both are shown to be whole."""
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", ROOT)
    return next((tmp_path / "dist").glob("*.whl"))


def git_url(tmp_path):
    require(shutil.which("git") and (ROOT / ".git").exists(), "This is not a git checkout, or git is missing")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_package_serves_the_app_and_finishes_a_game(tmp_path, source):
    package, scripts = source(tmp_path), tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", package]
    run(sys.executable, "-m", "pip", "--python", scripts / "python", *install, cwd=tmp_path)

    with Server(tmp_path / "data", command=[scripts / "tableside"]) as server:
        for path in ("/", "/sw.js", "/games/kraby/index.js", "/manifest.webmanifest", "/docs"):
            assert requests.get(server.url + path, timeout=10).status_code == 200, path
        ala = Player(server.url, "Ala")
        table = ala.start(ala.host("victory", bots=["hard"], track=SHORT_TRACK))
        assert max(play_to_the_end([ala], table)["result"]["scores"]) == 12
