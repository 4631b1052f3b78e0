"""What a player may be called, and be pictured as."""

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
_CONTROL = regex.compile(r"\p{Control}")
_ENDS_AN_ISOLATE = regex.compile("[\u2066-\u2069\u2029]")


def fault_in(name: str, longest: int = LONGEST_NAME) -> str | None:
    """Invisible characters may stand beside visible ones: many scripts, and joined emoji, need them."""
    if not 1 <= len(name) <= longest:
        return f"Must be 1 to {longest} characters."
    if _CONTROL.search(name):
        return "Must not hold control characters."
    if not INVISIBLE.sub("", name):
        return "Must hold something visible."
    return None


def isolated(name: str) -> str:
    """For a sentence, which a name that is written from right to left must not turn round."""
    return f"\N{FIRST STRONG ISOLATE}{_ENDS_AN_ISOLATE.sub('', name)}\N{POP DIRECTIONAL ISOLATE}"
