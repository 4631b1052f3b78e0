"""The built app, held in memory, so that a running server never mixes the files of two releases."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import escape
from pathlib import Path


@dataclass(frozen=True)
class File:
    name: str
    content: bytes

    @cached_property
    def etag(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:16]

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)

    def with_head(self, tags: str) -> "File":
        return File(self.name, self.content.replace(b"</head>", f"{tags}</head>".encode()))


class Build:
    def __init__(self, folder: Path, under: str = "") -> None:
        paths = {under + path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
        self.files = {
            name: File(name, path.read_bytes())
            for name, path in paths.items()
            if path.is_file() and not (path.name.startswith(".") or name.startswith("engine/"))
        }
        listed = self.files.get("pages.json")
        self._pages: list[str] = json.loads(listed.content) if listed else [""]

    def is_page(self, path: str) -> bool:
        return path.partition("/")[0] in self._pages

    def shell(self, base: str) -> File | None:
        """What every page is sent. `base` is the path that the app is served under."""
        index = self.files.get("index.html")
        return index and _under(index, base)


@lru_cache(maxsize=4)
def _under(index: File, base: str) -> File:
    # Pages lie at several depths, so their links cannot stay relative.
    return File(index.name, index.content.replace(b'="./', f'="{escape(base)}/'.encode()))
