"""Loads sentences. A file is YAML: each key has its English alone, or its text by language."""

import re
from functools import cache
from pathlib import Path

import yaml

LANGUAGES = ("en", "pl", "es", "sv")
ENGLISH = "en"
_ENDS_AN_ISOLATE = re.compile("[\u2066-\u2069\u2029]")


@cache
def load(path: Path, language: str) -> dict[str, str]:
    """English stands in for a translation that is missing."""
    return {
        key: said if isinstance(said, str) else said.get(language, said[ENGLISH])
        for key, said in _read(path).items()
    }


def language_for(tag: str | None) -> str:
    """The language for a browser's tag, such as `sv-FI`."""
    language = (tag or "").partition("-")[0].lower()
    return language if language in LANGUAGES else ENGLISH


@cache
def _read(path: Path) -> dict[str, str | dict[str, str]]:
    # The base loader keeps `no` and `on` the words that they are.
    return dict(yaml.load(path.read_bytes(), Loader=yaml.BaseLoader))


def isolated(name: str) -> str:
    """For a sentence, which a name that is written from right to left must not turn round."""
    return f"\N{FIRST STRONG ISOLATE}{_ENDS_AN_ISOLATE.sub('', name)}\N{POP DIRECTIONAL ISOLATE}"
