"""Who was fastest, on a network that has no shared instant."""

REVEAL_DELAY_MS = 800
FORGIVEN_LAG_MS = 400
GRAB_WINDOW_MS = 20_000


def counted_time(elapsed: int, reaction_ms: int | None) -> int:
    """Trusts the device's own measure of the reaction, as far as lag can explain the difference."""
    if reaction_ms is None:
        return elapsed
    return min(elapsed, max(reaction_ms, elapsed - FORGIVEN_LAG_MS))


def time_in_outage(reaction_ms: int | None) -> int:
    """When a grab arrives says nothing if the server was off, so only the device's measure is left."""
    return GRAB_WINDOW_MS if reaction_ms is None else min(reaction_ms, GRAB_WINDOW_MS)


def unbeatable_after(best: int, handicap: int) -> int:
    """How long after the reveal a seat with this handicap can no longer beat the best counted time."""
    return 0 if handicap and handicap >= best else best + FORGIVEN_LAG_MS - handicap
