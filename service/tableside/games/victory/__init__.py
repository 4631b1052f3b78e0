"""Victory, a trick-taking race."""

from tableside.games.victory.rules import Victory

__all__ = ["Victory"]
