"""Puts a game's things into one language's words. It is only ever given what its reader may know."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Wording:
    words: Mapping[str, str]
    names: Sequence[str]
    """By seat."""

    def say(self, key: str, **params: object) -> str:
        return self.words[key].format(**params)

    def heading(self, field: str) -> str:
        return self.words.get(field, field.replace("_", " ").capitalize())

    def thing(self, value: Any) -> str:
        """Cards and tiles are named by their parts, as in `red-7` and `blue-green`."""
        if isinstance(value, list):
            return self.listed(map(self._inner, value))
        if isinstance(value, dict):
            return self.listed(f"{self.thing(key)} {self._inner(each)}" for key, each in value.items())
        if isinstance(value, bool) or value is None:
            return self.words[{True: "yes", False: "no", None: "none"}[value]]
        if isinstance(value, str):
            parts = value.split("-")
            if value not in self.words and any(part in self.words for part in parts):
                return " ".join(self.words.get(part, part) for part in parts)
            return self.words.get(value, value)
        return str(value)

    def _inner(self, value: Any) -> str:
        return f"({self.thing(value)})" if isinstance(value, list | dict) else self.thing(value)

    def listed(self, parts: Iterable[str]) -> str:
        return ", ".join(parts) or self.words["none"]

    def by_seat(self, parts: Iterable[object]) -> str:
        """A seat whose part is None is left out."""
        return "; ".join(
            f"{name}: {part}" for name, part in zip(self.names, parts, strict=True) if part is not None
        )

    def label(self, english: str) -> str:
        return " ".join(self.words.get(f"label.{word}", word) for word in english.split())
