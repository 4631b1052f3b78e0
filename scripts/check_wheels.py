"""Checks that Tableside installs with no compiler on every system and Python that it supports.

python -m scripts.check_wheels

For each of them it follows the dependencies in pyproject.toml, extras included, to the pins in
constraints.txt, and looks for a wheel of each pin in the index that pip is set to.
"""

import io
import os
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

import requests
from packaging import tags
from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

ROOT = Path(__file__).parents[1]
PYTHONS = (11, 12, 13, 14)
SYSTEMS = (("Linux", "x86_64"), ("Linux", "aarch64"), ("Darwin", "x86_64"), ("Darwin", "arm64"))
OLDEST_GLIBC = 28
OLDEST_MACOS = (11, 0)
NEEDS_COMPILING = (".c", ".cc", ".cpp", ".pyx", ".rs")


@dataclass(frozen=True)
class Target:
    system: str
    machine: str
    minor: int

    def __str__(self) -> str:
        return f"{self.system} {self.machine}, Python {self.python}"

    @property
    def python(self) -> str:
        return f"3.{self.minor}"

    @cached_property
    def tags(self) -> set[tags.Tag]:
        if self.system == "Darwin":
            platforms = list(tags.mac_platforms(OLDEST_MACOS, self.machine))
        else:
            policies = ["manylinux2014", *(f"manylinux_2_{glibc}" for glibc in range(5, OLDEST_GLIBC + 1))]
            platforms = [f"{policy}_{self.machine}" for policy in policies]
        python, abi = (3, self.minor), f"cp3{self.minor}"
        return {*tags.cpython_tags(python, [abi], platforms), *tags.compatible_tags(python, abi, platforms)}

    def needs(self, requirement: Requirement, extra: str = "") -> bool:
        environment = {
            "platform_system": self.system,
            "sys_platform": self.system.lower(),
            "platform_machine": self.machine,
            "python_version": self.python,
            "python_full_version": f"{self.python}.0",
            "extra": extra,
        }
        return requirement.marker is None or requirement.marker.evaluate(environment)


class File(NamedTuple):
    name: str
    url: str
    pythons: SpecifierSet


class Index:
    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/")
        self._get = cache(self._download)

    @classmethod
    def of_pip(cls) -> "Index":
        """Only pip's help tells the outcome of its defaults, its files and its environment."""
        command = [sys.executable, "-m", "pip", "install", "--help"]
        usage = subprocess.check_output(command, text=True, env=os.environ | {"COLUMNS": "1000"})
        return cls(re.findall(r"--index-url <url>.*?\(default (\S+)\)", usage)[0])

    @staticmethod
    def _download(url: str) -> requests.Response:
        response = requests.get(url, headers={"Accept": "application/vnd.pypi.simple.v1+json"}, timeout=120)
        response.raise_for_status()
        return response

    def files(self, name: str, version: Version) -> list[File]:
        page = self._get(f"{self._url}/{name}/")
        of_version = re.compile(rf"-{re.escape(str(version))}(-.*\.whl|\.tar\.gz)$")
        return [
            File(
                file["filename"],
                urljoin(page.url, file["url"]),
                SpecifierSet(file.get("requires-python") or ""),
            )
            for file in page.json()["files"]
            if of_version.search(file["filename"]) and not file.get("yanked")
        ]

    def is_pure(self, sdist: File) -> bool:
        with tarfile.open(fileobj=io.BytesIO(self._get(sdist.url).content)) as archive:
            return not any(name.endswith(NEEDS_COMPILING) for name in archive.getnames())

    def requirements(self, name: str, version: Version, file: File) -> list[str]:
        with suppress(metadata.PackageNotFoundError):
            if Version(metadata.version(name)) == version:  # Spares a download, and serves for an sdist.
                return metadata.requires(name) or []
        with zipfile.ZipFile(io.BytesIO(self._get(file.url).content)) as wheel:
            [path] = (path for path in wheel.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", path))
            return parse_email(wheel.read(path))[0].get("requires_dist", [])


def faults(target: Target, wanted: list[str], constraints: list[str], index: Index) -> Iterator[str]:
    pins = {
        canonicalize_name(pin.name): Version(next(iter(pin.specifier)).version)
        for pin in map(Requirement, constraints)
        if target.needs(pin)
    }
    pending = [requirement for requirement in map(Requirement, wanted) if target.needs(requirement)]
    seen = set()
    while pending:
        if (requirement := pending.pop()) in seen:
            continue
        seen.add(requirement)
        name = canonicalize_name(requirement.name)
        if (version := pins.get(name)) is None or version not in requirement.specifier:
            yield f"{requirement} is pinned to {version or 'nothing'}"
        elif (file := _installable(target, index.files(name, version), index)) is None:
            yield f"{name} {version} has no wheel"
        else:
            for further in map(Requirement, index.requirements(name, version, file)):
                if any(target.needs(further, extra) for extra in ("", *requirement.extras)):
                    pending.append(further)


def _installable(target: Target, files: list[File], index: Index) -> File | None:
    """A wheel that fits, or the source of a package that has no wheels as it is all Python."""
    wheels = [file for file in files if file.name.endswith(".whl")]
    if wheels:
        fitting = [wheel for wheel in wheels if parse_wheel_filename(wheel.name)[3] & target.tags]
    else:
        fitting = [sdist for sdist in files if index.is_pure(sdist)]
    return next((file for file in fitting if target.python in file.pythons), None)


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = (listed for name, listed in project["optional-dependencies"].items() if name != "dev")
    wanted = [*project["dependencies"], *(requirement for listed in extras for requirement in listed)]
    constraints = re.findall(r"^[^#\n]+", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    index, failed = Index.of_pip(), False
    for target in (Target(system, machine, minor) for system, machine in SYSTEMS for minor in PYTHONS):
        found = sorted(set(faults(target, wanted, constraints, index)))
        print(f"{target}: {'; '.join(found) or 'needs no compiler'}")
        failed |= bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main()
