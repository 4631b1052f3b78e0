import sqlite3
import subprocess
import sys
from contextlib import closing

from tests.support.processes import environment


def column(store, query):
    with closing(sqlite3.connect(store)) as connection:
        return [value for (value,) in connection.execute(query)]


def names(store):
    return column(store, "SELECT name FROM players ORDER BY name")


def damage(store):
    """Where no query of a start would look."""
    [page] = column(store, "SELECT rootpage FROM sqlite_master WHERE name = 'receipts'")
    [size] = column(store, "PRAGMA page_size")
    with store.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


_KILLING = """
import importlib, os, sys
from tableside.cli import main
where, name, call, *args = sys.argv[1:]
module, calls = importlib.import_module(where), []
real = getattr(module, name)

def deadly(*given):
    calls.append(given)
    return os.kill(os.getpid(), 9) if len(calls) == int(call) else real(*given)

setattr(module, name, deadly)
main(args)
"""


def killed_at(function, call, *args):
    """Runs `tableside ARGS`, which gets `kill -9` just before that call of that function."""
    command = [sys.executable, "-c", _KILLING, *function.rsplit(".", 1), call, *args]
    done = subprocess.run(list(map(str, command)), env=environment(), capture_output=True, text=True)
    assert done.returncode == -9, done.stderr
