"""What a player may be called, and be pictured as."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import count

import regex

from tableside.core.codes import INVISIBLE

LONGEST_NAME = 40
AVATARS = (
    "bear",
    "cat",
    "dog",
    "fox",
    "frog",
    "lion",
    "mouse",
    "owl",
    "panda",
    "penguin",
    "rabbit",
    "turtle",
)
_BLANKS = regex.compile(r"[\s\N{BRAILLE PATTERN BLANK}]+")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_CONTROL = regex.compile(r"\p{Control}")


def fault_in(name: str, longest: int = LONGEST_NAME) -> str | None:
    """Invisible characters may stand beside visible ones: many scripts, and joined emoji, need them."""
    if not 1 <= len(name) <= longest:
        return f"Must be 1 to {longest} characters."
    if _CONTROL.search(name):
        return "Must not hold control characters."
    if not INVISIBLE.sub("", name):
        return "Must hold something visible."
    return None


def namesakes(names: Mapping[str, str]) -> dict[str, int]:
    """Numbers, in the order given, the ids whose names look the same. No number makes another's name."""
    alike = defaultdict(list)
    for id_, name in names.items():
        alike[as_seen(name)].append(id_)
    return {
        id_: number
        for name, ids in alike.items()
        if len(ids) > 1
        for id_, number in zip(ids, (n for n in count(1) if f"{name} {n}" not in alike), strict=False)
    }


@lru_cache(maxsize=4096)
def as_seen(name: str) -> str:
    return _BLANKS.sub(" ", _IGNORABLE.sub("", unicodedata.normalize("NFKC", name))).strip()
