"""Runs the examples in docs/clients.md as they stand."""

import importlib
import json
import os
import re
import shutil
import subprocess
import sys

from tests.clients.reference import ROOT
from tests.support import require

MANUAL = (ROOT / "docs/clients.md").read_text()


def run_example(language, command, server):
    [example] = re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)
    env = {**os.environ, "TABLESIDE_URL": server.url, "no_proxy": "127.0.0.1"}
    done = subprocess.run([*command, example], env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_curl_walk_through(server):
    require(shutil.which("curl"), "curl is not on PATH")
    level, slide, code = run_example("sh", ["sh", "-eu", "-c"], server).splitlines()
    assert (level, json.loads(slide)["seat"], code) == ("easy", 1, "already_started")


def test_the_bot_plays_a_whole_game(server):
    assert re.fullmatch(r"Scores: \[-?\d+, -?\d+\]\n", run_example("python", [sys.executable, "-c"], server))


def test_the_public_names_exist():
    rows = re.findall(r"^\| `(tableside[\w.]*)`: (.*?) \|", MANUAL, re.MULTILINE)
    public = {module: set(re.findall(r"`(\w+)`", names)) for module, names in rows}
    assert public["tableside.client"] == set(importlib.import_module("tableside.client").__all__)
    for module, names in public.items():
        assert names <= set(dir(importlib.import_module(module)))
