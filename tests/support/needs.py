import os

import pytest


def require(found, reason):
    """Skips a test whose tool is missing, except in CI, which must have everything."""
    if not found:
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    return found
