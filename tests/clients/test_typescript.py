"""A client that openapi-typescript and openapi-fetch type at their defaults, in strict mode."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.clients.reference import OPENAPI
from tests.support import require

EXAMPLE = Path(__file__).parent / "typescript"
TOOLS = EXAMPLE / "node_modules"


@pytest.mark.slow
def test_it_compiles_with_no_casts_and_plays_all_three_games(server, tmp_path):
    require(TOOLS.exists(), "The TypeScript example's packages are not installed: run `make lint`")
    assert not re.search(r"\bas\b|\bany\b|@ts-|\w!\W", (EXAMPLE / "play.ts").read_text())
    for name in ("play.ts", "package.json", "tsconfig.json"):
        shutil.copy(EXAMPLE / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(TOOLS)

    def run(*command):
        env = {**os.environ, "TABLESIDE_URL": server.url}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(TOOLS / ".bin/openapi-typescript", OPENAPI, "--output", "tableside.d.ts")
    run(TOOLS / ".bin/tsc")
    horses, kraby, victory = sorted(run("node", "play.js").splitlines())
    assert re.fullmatch(r"horses \d+ \d+ ", horses)
    assert re.fullmatch(r"kraby -?\d+ -?\d+ ", kraby)
    assert re.fullmatch(r"victory \d+ \d+ \d+:[a-z0-9-]+", victory)
