"""A real Caddy and a real nginx on 127.0.0.1, with the settings that docs/deployment.md gives."""

import os
import re
import shutil
import signal
import socket
from contextlib import contextmanager
from pathlib import Path

from tests.support.daemon import Daemon
from tests.support.needs import require
from tests.support.processes import Server

MANUAL = Path(__file__).parents[2] / "docs" / "deployment.md"


class _Proxy(Daemon):
    """Stands in front of `server`. With a path, the server's public URL must be `url`: see `behind`."""

    def __init__(self, server, path=""):
        super().__init__()
        name = type(self).__name__.lower()
        found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
        self.program = require(found, f"{name} is not installed")
        self.server, self.path = server, path
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = self.origin + path

    def _documented(self, language):
        block = re.search(rf"```{language}\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
        return block.replace("/tableside", self.path).replace(":8420", f":{self.server.port}")

    def stop(self):
        self._signal(signal.SIGKILL)

    crash = stop

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Caddy(_Proxy):
    def _command(self):
        site = self._documented("caddyfile").replace("games.example {", f"{self.origin} {{\n\tbind 127.0.0.1")
        (self.folder / "Caddyfile").write_text("{\n\tadmin off\n\tauto_https off\n}\n" + site)
        return [self.program, "run", "--config", "Caddyfile"]


class Nginx(_Proxy):
    """It buffers answers, as nginx does unless told not to. With `strip`, it takes the path off requests."""

    def __init__(self, server, path="", strip=False):
        super().__init__(server, path)
        self._strip = strip

    def _command(self):
        site = self._documented("nginx")
        if self._strip:
            site = re.sub(r"(proxy_pass .*);", r"\1/;", site)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {scratch}\n"
            f"server {{ listen 127.0.0.1:{self.port}; proxy_buffering on;\n{site} }} }}"
        )
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


@contextmanager
def behind(kind, data_dir, path="", make=Server, **options):
    """A server of its own behind a proxy of this kind. Gives the proxy."""
    server = make(data_dir)
    proxy = kind(server, path, **options)
    server.env |= {"TABLESIDE_PUBLIC_URL": proxy.url, "TABLESIDE_TRUSTED_PROXIES": "1"}
    with server, proxy:
        yield proxy
