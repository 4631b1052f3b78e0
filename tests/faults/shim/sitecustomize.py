"""Python loads this first in each process that has this folder on its PYTHONPATH. See machine.py."""

import mmap
import os
import sys
import time

if path := os.environ.get("SHIM_CLOCK"):
    with open(path, "rb") as file:  # noqa: PTH123
        _step_ms = memoryview(mmap.mmap(file.fileno(), 8, access=mmap.ACCESS_READ)).cast("q")
    _true_ns = time.time_ns
    time.time_ns = lambda: _true_ns() + _step_ms[0] * 1_000_000
    time.time = lambda: time.time_ns() / 1e9

if os.environ.get("SHIM_SPAWN") and (
    "serve" in sys.orig_argv or "multiprocessing.spawn" in str(sys.orig_argv)
):
    import multiprocessing

    import billiard

    billiard.set_start_method("spawn")
    _get_context = multiprocessing.get_context
    multiprocessing.get_context = lambda _=None: _get_context("spawn")
