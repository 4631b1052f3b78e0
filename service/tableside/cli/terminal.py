"""Shows names and QR codes safely in a terminal."""

import sys
from contextlib import suppress

import regex
import segno

_UNPRINTABLE = regex.compile(r"[\p{Control}\p{Bidi_Control}]")


def printable(text: str) -> str:
    """Names are other people's text, and must not steer the terminal."""
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def show_qr_code(url: str) -> None:
    """Shows nothing if the terminal cannot draw one."""
    with suppress(UnicodeEncodeError):
        segno.make_qr(url, error="l").terminal(sys.stdout, compact=True, border=2)
