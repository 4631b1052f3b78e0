"""The Python that a device needs, as one archive: the referee, the installed games, and what they import."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

import tableside
from tableside.games.registry import GAMES

_PACKAGE = Path(tableside.__file__).parent
_OURS = [
    *[
        "core",
        "games",
        "bots",
        "tables/model",
        "tables/narration/sentences.py",
        "tables/narration/words.yaml",
        "tables/bot_seats.py",
    ],
    *["tables/due/schedule.py", "tables/schemas/options.py", "records/contents.py", "reviews/findings.py"],
    "on_device/referee.py",
]
_LIBRARIES = ["marshmallow", "yaml"]
# Compiled code cannot run there, and a game's pictures and scripts are the page's business.
_KINDS = {".py", ".yaml", ".json", ".toml", ".txt", ".csv", ".md"}


@cache
def bundle() -> tuple[str, bytes]:
    """Its name, which changes with its content, and its bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(dict(_files()).items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return f"python-{hashlib.sha256(packed.getvalue()).hexdigest()[:16]}.zip", packed.getvalue()


def _files() -> Iterator[tuple[str, bytes]]:
    games = [each for each in entry_points(group="tableside.games") if each.name not in GAMES.left_out]
    for path in _OURS:
        yield from _under(_PACKAGE / path, _PACKAGE.parent)
    for name in {*_LIBRARIES, *(game.module.partition(".")[0] for game in games)} - {"tableside"}:
        if (found := find_spec(name)) and found.origin:
            origin = Path(found.origin)
            top = origin.parent if found.submodule_search_locations else origin
            yield from _under(top, top.parent)
    yield "msgspec.py", Path(__file__).with_name("msgspec_stand_in.py").read_bytes()
    listed = "".join(f"{game.name} = {game.value}\n" for game in sorted(games, key=lambda game: game.name))
    yield "games-0.dist-info/METADATA", b"Name: games\nVersion: 0\n"
    yield "games-0.dist-info/entry_points.txt", f"[tableside.games]\n{listed}".encode()


def _under(path: Path, root: Path) -> Iterator[tuple[str, bytes]]:
    for file in (path, *path.rglob("*")):
        if file.suffix in _KINDS and file.is_file():
            yield file.relative_to(root).as_posix(), file.read_bytes()
