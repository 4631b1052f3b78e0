import os
from subprocess import CompletedProcess
from unittest.mock import patch

from click.testing import CliRunner

from tableside.cli import main
from tests.support.processes import Server, environment


def command(*args, env=None):
    """Like `tableside`, but in this process, which saves a second. Not for services, nor beside threads."""
    with patch.dict(os.environ, environment(env), clear=True):
        result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    return CompletedProcess(args, result.exit_code, result.stdout, result.stderr)


def api_alone(data_dir, env=None, **options):
    """A server for a test that needs no bot, timer or scoring. It starts on a quarter of the CPU."""
    migrated = command("migrate", "--data", data_dir, env=env)
    assert migrated.returncode == 0, migrated.stderr
    return Server(data_dir, env, part="api", **options)
