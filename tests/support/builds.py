"""Builds the app before the tests use it, if its sources have changed."""

import fcntl
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
APP = ROOT / "service/tableside/pwa"
SETTINGS = [ROOT / "package-lock.json", ROOT / "vite.config.ts"]


def fresh_app():
    _build(APP / "sw.js", [])


def fresh_inside():
    """The folder of what tests/pwa/inside.ts is built into."""
    folder = ROOT / "build/inside/assets"
    _build(
        folder / "inside.js", (ROOT / "tests/pwa").rglob("*.ts*"), "--config", "tests/pwa/inside.config.ts"
    )
    return folder


def _build(product, more_sources, *arguments):
    # A folder's time changes when a file leaves it.
    sources = [*SETTINGS, *(ROOT / "pwa").rglob("*"), *more_sources]
    with SETTINGS[0].open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if product.exists() and product.stat().st_mtime >= max(path.stat().st_mtime for path in sources):
            return
        if not (shutil.which("npm") and (ROOT / "node_modules/vite").exists()):
            pytest.exit("The app must be built again. Install Node.js, and run `npm ci`.")
        command = ["npm", "run", "--silent", "build", "--", *arguments]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if done.returncode:
            pytest.exit(f"The app does not build:\n{done.stdout}{done.stderr}")
