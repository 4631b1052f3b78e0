"""No Docker engine is needed: the files are linted, and compose's settings are read as Tableside would."""

import re
import subprocess
import sys
from pathlib import Path

import yaml

from tableside.settings import PREFIX, Settings

ROOT = Path(__file__).parents[2]
PROGRAMS = Path(sys.executable).parent


def lint(program, *args):
    result = subprocess.run([PROGRAMS / program, *args], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def settings_read():
    class Noting(dict):
        def get(self, name, default=None):
            return self.setdefault(name, default)

    Settings.from_environment(asked := Noting())
    return set(asked)


def test_the_dockerfile_passes_its_linter():
    # The slow checks would ask a registry about the base image.
    lint("tally", "lint", "--slow-checks", "off", "--fail-level", "warning", "Dockerfile")


def test_the_compose_file_follows_the_specification():
    lint("check-jsonschema", "--builtin-schema", "vendor.compose-spec", "compose.yaml")


def test_compose_gives_every_part_settings_that_exist_and_are_valid():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]

    for part in ("migrate", "api", "worker"):
        given = services[part]["environment"]
        environment = {name: re.sub(r"\$\{.*?}", "example", value) for name, value in given.items()}
        assert {name for name in environment if name.startswith(PREFIX)} <= settings_read()
        settings = Settings.from_environment(environment)
        assert (settings.public_url, settings.trusted_proxies) == ("https://example", 1)
        assert services[part]["command"] == [part]


def test_the_docs_list_every_setting_and_no_other():
    page = (ROOT / "docs" / "deployment.md").read_text()

    assert set(re.findall(rf"{PREFIX}[A-Z_]+", page)) == settings_read()


def test_compose_bounds_every_log():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]

    assert [name for name, each in services.items() if "max-size" not in str(each.get("logging"))] == []
