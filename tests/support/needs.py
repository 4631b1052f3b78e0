"""Skips a test for what it needs: a program that is missing or, in `make quick`, much time."""

import os

import pytest

quick = False


def takes_long(what):
    """The slow helpers call this, so a new test sorts itself."""
    if quick:
        pytest.skip(f"Not quick: {what}")


def require(found, reason):
    """Skips a test whose tool is missing, except in CI, which must have everything."""
    takes_long("it needs another program")
    if not found:
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    return found
