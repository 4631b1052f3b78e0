"""What a test needs beyond Python. `make quick` leaves out the tests that say so here."""

import os

import pytest

quick = False


def takes_long(what):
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
