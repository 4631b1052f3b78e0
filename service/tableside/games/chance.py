"""Chance that anybody can recompute from the seed and the nonces. docs/fair-chance.md specifies it."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

Item = TypeVar("Item")
_WORD_BYTES = 4
_WORD_RANGE = 256**_WORD_BYTES


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


class Draws:
    """One named stream of unbiased draws."""

    def __init__(self, key: bytes, label: str) -> None:
        self._words = self._generate(key, label)

    @staticmethod
    def _generate(key: bytes, label: str) -> Iterator[int]:
        for counter in count():
            block = hmac.digest(key, f"{label}/{counter}".encode(), "sha256")
            for start in range(0, len(block), _WORD_BYTES):
                yield int.from_bytes(block[start : start + _WORD_BYTES], "big")

    def below(self, bound: int) -> int:
        # Words in the last, incomplete run of `bound` would favour low numbers.
        limit = _WORD_RANGE - _WORD_RANGE % bound
        return next(word for word in self._words if word < limit) % bound

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def take(self, items: Iterable[Item], number: int) -> list[Item]:
        """Draws without putting back. Taking every item is a shuffle."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(number)]


class Chance:
    """All the chance of one game.

    Each use has its own label, so no move and no timing can shift what a later draw gives.
    """

    def __init__(self, seed: bytes, nonces: Iterable[str] = ()) -> None:
        self._seed = seed
        self._nonces = tuple(nonces)

    def draws(self, label: str) -> Draws:
        encoded = (nonce.encode() for nonce in self._nonces)
        message = b"".join(len(nonce).to_bytes(_WORD_BYTES, "big") + nonce for nonce in encoded)
        return Draws(hmac.digest(self._seed, message, "sha256"), label)
