"""Follows the tutorial in docs/your-game.md, with a folder of its own in place of the environment."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

TUTORIAL = Path(__file__).parents[2] / "docs" / "your-game.md"


def install_chips(folder):
    """Returns the environment in which Tableside has the game."""
    tests = "pytest -p no:cacheprovider --disable-plugin-autoload chips"
    return _run(folder, *_example("sh").splitlines(), tests)


def add_extras(folder):
    """Gives the installed game its words, a lesson, a cover and a board, and returns the environment."""
    game = folder / "chips/tableside_game_chips.py"
    game.write_text(game.read_text("utf-8").rpartition("GAME =")[0] + _example("python"), "utf-8")
    files = {
        "words.yaml": _example("yaml"),
        "assets/board.js": _example("js"),
        "assets/board.css": ".chips-card { font-size: 64px }",
        "assets/cover.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"/>',
    }
    for name, content in files.items():
        path = folder / "chips/tableside_game_chips_files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
    return _run(folder, "pip install --upgrade --editable ./chips")


def _example(language):
    return re.findall(rf"```{language}\n(.*?)```", TUTORIAL.read_text("utf-8"), re.DOTALL)[0]


def _run(folder, *commands):
    env = {"PYTHONPATH": str(folder / "site")}
    apart = f"--quiet --no-index --no-build-isolation --target {shlex.quote(env['PYTHONPATH'])}"
    for command in commands:
        words = shlex.split(command.replace("--editable", apart))
        done = subprocess.run(
            [sys.executable, "-m", *words], cwd=folder, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
    return env
