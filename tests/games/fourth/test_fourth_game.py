import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent


def test_a_game_is_one_object():
    plugins = ["--disable-plugin-autoload", "-p", "no:cacheprovider", "-p", "tests.games.fourth.registered"]
    command = [sys.executable, "-m", "pytest", *plugins, HERE / "played.py"]
    done = subprocess.run(command, cwd=HERE.parents[2], capture_output=True, text=True, timeout=300)
    assert "4 passed" in done.stdout, done.stdout + done.stderr
