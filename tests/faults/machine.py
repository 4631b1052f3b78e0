"""Settings that make the service's processes, and no others, believe that they run on another machine."""

import mmap
from pathlib import Path

_SHIM = {"PYTHONPATH": Path(__file__).parent / "shim"}
SPAWNING = _SHIM | {"SHIM_SPAWN": "yes"}
"""The supervisor and the pools spawn their processes, as on macOS."""


class WallClock:
    """The wall clock of all processes that are given `env`. Their monotonic clock is left alone."""

    def __init__(self, folder):
        path = Path(folder, "clock")
        path.write_bytes(bytes(8))
        self.env = _SHIM | {"SHIM_CLOCK": path}
        with path.open("r+b") as file:
            self._step_ms = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")

    def step(self, ms):
        self._step_ms[0] += ms
