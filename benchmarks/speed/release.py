"""Installs the last release from this repository's history, to be measured in the same run."""

import subprocess
import sys
from pathlib import Path

NAME, COMMIT = "0.2.0", "0048782"
_ROOT = Path(__file__).parents[2]
_FOLDER = _ROOT / ".venv" / f"release-{NAME}"


def python() -> str:
    """It is installed once, with that release's own pins."""
    source, interpreter, ready = _FOLDER / "source", _FOLDER / "bin" / "python", _FOLDER / "ready"
    if not ready.exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", _FOLDER], check=True)
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", _ROOT, source], check=True)
        subprocess.run(["git", "-C", source, "checkout", "--quiet", COMMIT], check=True)
        pins = ["--constraint", str(source / "constraints.txt")]
        subprocess.run(
            [interpreter, "-m", "pip", "install", "--quiet", *pins, f"{source}[postgres,redis]"], check=True
        )
        ready.touch()
    return str(interpreter)
