"""Identifiers, secrets, and codes that people read out and type."""

import base64
import hashlib
import hmac
import secrets
import unicodedata
from random import SystemRandom

import regex

# No look-alikes (0 O D, 1 I L, 2 Z, 5 S, 8 B) and no vowels, so that no code spells a word.
ALPHABET = "CFGHJKMNPQRTVWXY34679"
INVISIBLE = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Format}\p{White_Space}\N{BRAILLE PATTERN BLANK}]"
)
_NOT_IN_A_CODE = regex.compile(rf"[^\p{{Letter}}\p{{Number}}]|{INVISIBLE.pattern}")
_GROUP = 4


def new_id() -> str:
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def new_code(length: int) -> str:
    return "".join(SystemRandom().choices(ALPHABET, k=length))


def derived_code(secret: str, salt: str, length: int) -> str:
    """A code that can be made again from the asker's token, and therefore need not be stored."""
    number = int.from_bytes(hmac.digest(secret.encode(), salt.encode(), "sha256"), "big")
    code = "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(length))
    return "-".join(code[start : start + _GROUP] for start in range(0, length, _GROUP))


def normalise(typed: str) -> str:
    """A code without the punctuation, spaces and invisible marks that keyboards and chat apps add."""
    return unicodedata.normalize("NFKC", _NOT_IN_A_CODE.sub("", typed)).upper()


def hashed(secret: str) -> str:
    """Tokens and codes are random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()
