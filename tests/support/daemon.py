"""What the tests' own database servers and proxies have in common."""

import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.processes import free_port, wait_until


def unprivileged():
    """Arguments for `subprocess`, since PostgreSQL refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Daemon:
    """A server with a folder of its own. A restart keeps the port and the folder."""

    def __init__(self):
        self.port = free_port()
        self.folder = None
        self.process = None

    def __enter__(self):
        # Not under pytest's folders, which another user may not enter.
        self.folder = Path(tempfile.mkdtemp(prefix="tableside-"))
        if owner := unprivileged():
            os.chown(self.folder, owner["user"], owner["group"])
        try:
            self._prepare()
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        if not self.running:
            with (self.folder / "log").open("ab") as log:
                self.process = subprocess.Popen(
                    list(map(str, self._command())),
                    cwd=self.folder,
                    env={"PATH": os.defpath, "HOME": str(self.folder)},
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    **unprivileged(),
                )
            wait_until(self._is_ready, f"{type(self).__name__} to be ready")
        return self

    def restart(self):
        self.stop()
        return self.start()

    def _is_ready(self):
        assert self.running, (self.folder / "log").read_text()
        return self._answers()

    def _prepare(self):
        pass

    def _signal(self, how):
        if self.running:
            self.process.send_signal(how)
            self.process.wait(60)
