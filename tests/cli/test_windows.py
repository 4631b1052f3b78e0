"""Python as it is on Windows, as far as Linux can pretend: without the modules that only Unix has."""

import json
import subprocess
import sys
from pathlib import Path

RECORD = Path(__file__).parents[1] / "releases" / "format-1" / "kraby.record.json"
SCRIPT = """
import json, sys
import psutil  # Its part for Linux needs them, and Windows loads another.
from types import SimpleNamespace
for name in ("fcntl", "resource", "pwd", "grp", "termios", "gunicorn"):
    sys.modules[name] = None
from click.testing import CliRunner
from tableside import cli
cli.sys = SimpleNamespace(platform="win32")

def run(*args):
    result = CliRunner().invoke(cli.main, args, catch_exceptions=False)
    return result.exit_code, result.output

refused = {name: run(name, "--data", "x", "y") for name in cli._MODULES if name not in cli._ON_WINDOWS}
working = [run("--help"), run("verify", sys.argv[1]), run("arena", "kraby", "easy", "easy", "--games", "2")]
print(json.dumps([refused, working]))
"""


def test_each_command_works_or_says_what_to_use_instead():
    refused, working = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT, RECORD]))

    assert {"serve", "admin", "doctor"} <= refused.keys()
    for name, (code, output) in refused.items():
        assert code == 1
        assert output.startswith(f"Error: `tableside {name}` needs Linux or macOS. On Windows, run it in WSL")
    assert [code for code, _ in working] == [0, 0, 0], working
