import threading
from concurrent.futures import ThreadPoolExecutor


def at_once(calls):
    """Runs the calls together, and returns their results in order."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
