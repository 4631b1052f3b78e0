"""What every layer uses: refusals, JSON, times, ids and codes."""

from typing import Any

from tableside.core.refusal import Refusal, invalid

__all__ = ["Json", "Refusal", "invalid"]

Json = dict[str, Any]
