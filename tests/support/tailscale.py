"""Stands in for the `tailscale` command. Its funnel is a real Caddy on 127.0.0.1."""

import json
import shlex
import shutil

from tests.support.needs import require
from tests.support.processes import free_port

NAME = "kitchen.tail1234.ts.net"
CONNECTED = {"BackendState": "Running", "Self": {"DNSName": f"{NAME}.", "CapMap": {"funnel": None}}}


def stand_in(folder, name, script):
    """Makes a command of a shell script, and returns the PATH on which it comes first."""
    (program := folder / name).write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return f"{folder}:/usr/bin:/bin"


def tailscale(folder, status=CONNECTED, funnel="exit 1"):
    answer = status if isinstance(status, str) else f"echo {shlex.quote(json.dumps(status))}"
    return stand_in(folder, "tailscale", f'case "$1" in status) {answer};; funnel) {funnel};; esac')


def with_a_funnel(folder):
    """Returns the PATH, and where the public name is to be found. `X-Visitor` says from where one comes."""
    caddy, port = require(shutil.which("caddy"), "caddy is not installed"), free_port()
    (folder / "Caddyfile").write_text(
        f"{{\nadmin off\nauto_https off\n}}\nhttp://:{port} {{\nbind 127.0.0.1\n"
        "reverse_proxy 127.0.0.1:{$TARGET} {\n"
        'header_up X-Forwarded-For "{header.X-Forwarded-For}, {header.X-Visitor}"\n}\n}\n'
    )
    run = f'cd {folder}; TARGET="$2" HOME=. exec {caddy} run --config Caddyfile 2> caddy.log'
    return tailscale(folder, funnel=run), f"http://127.0.0.1:{port}"
