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
    env = {"PYTHONPATH": str(folder / "site")}
    commands = re.findall(r"```sh\n(.*?)```", TUTORIAL.read_text(), re.DOTALL)[0].splitlines()
    apart = f"--quiet --no-index --no-build-isolation --target {shlex.quote(env['PYTHONPATH'])}"
    for command in (*commands, "pytest -p no:cacheprovider --disable-plugin-autoload chips"):
        words = shlex.split(command.replace("--editable", apart))
        done = subprocess.run(
            [sys.executable, "-m", *words], cwd=folder, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
    return env
