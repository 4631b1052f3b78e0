"""Debian's Firefox and WebKit, which Playwright cannot drive, behind the few calls that a game needs."""

import base64
import json
import shutil
import socket
import time
from contextlib import contextmanager
from pathlib import Path

import requests
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.support import Process, free_port, require, wait_until

FIREFOX_PREFERENCES = {
    # With no name resolved, its own services stay off the network. Marionette switches most of them off too.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}
NOTE_ERRORS = """
    window.errors = [];
    console.error = (error) => errors.push(String(error));
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
FIND = """
    const [selector] = arguments;
    const found = [...document.querySelectorAll(selector.replaceAll(":visible", ""))]
        .filter((element) => !selector.includes(":visible") || element.getClientRects().length);
"""
# Cards overlap, so the middle of one may belong to the next.
FREE_SPOT = """
    if (!found.length) return null;
    found[0].scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = found[0].getBoundingClientRect();
    return [0.5, 0.15]
        .map((share) => [Math.round(left + width * share), Math.round(top + height / 2)])
        .find(([x, y]) => found[0].contains(document.elementFromPoint(x, y))) ?? null;
"""


class Page:
    """A window. `send` takes a WebDriver command by its name in Marionette."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", url=url)
        self.run(NOTE_ERRORS)

    def run(self, script, *args):
        return self._send("ExecuteScript", script=script, args=args, sandbox=None)

    def text(self):
        return self.run("return document.body.innerText")

    def resize(self, width, height):
        """Of the whole window, which neither browser makes narrower than about 450 px."""
        self._send("SetWindowRect", width=width, height=height)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))

    def locator(self, selector):
        return _Locator(self, selector)

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])


class _Locator:
    """As much of Playwright's as games/drivers.py uses."""

    def __init__(self, page, selector):
        self._page, self._selector = page, selector
        self.first = self

    def count(self):
        return self._page.run(f"{FIND} return found.length", self._selector)

    def evaluate_all(self, function, argument=None):
        return self._page.run(f"{FIND} return ({function})(found, arguments[1])", self._selector, argument)

    def tap(self, timeout=20_000):
        give_up_at = time.monotonic() + timeout / 1000
        while not (spot := self._page.run(FIND + FREE_SPOT, self._selector)):
            if time.monotonic() > give_up_at:
                raise PlaywrightTimeout(f"{self._selector} cannot be reached")
            time.sleep(0.05)
        self._page.click_at(*spot)


@contextmanager
def firefox(folder):
    """Speaks Marionette, which is WebDriver as length-prefixed JSON, so that no geckodriver is needed."""
    program = require(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox is not on PATH")
    port = free_port()
    preferences = FIREFOX_PREFERENCES | {"marionette.port": port}
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
    (folder / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]

    with _running(command, folder, port), socket.create_connection(("127.0.0.1", port), 120) as link:
        stream = link.makefile("rb")

        def receive():
            return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1) or b":", b":")))))

        def send(name, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            _, _, error, answer = receive()
            assert error is None, error
            return answer.get("value")

        receive()
        send("NewSession")
        yield Page(send)


@contextmanager
def webkit(folder):
    for program in ("WebKitWebDriver", "xvfb-run", "dbus-run-session"):
        require(shutil.which(program), f"{program} is not on PATH")
    browser = require(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None), "No MiniBrowser")
    port = free_port()
    url = f"http://127.0.0.1:{port}/session"
    routes = {
        "Navigate": ("POST", "url"),
        "ExecuteScript": ("POST", "execute/sync"),
        "PerformActions": ("POST", "actions"),
        "SetWindowRect": ("POST", "window/rect"),
        "TakeScreenshot": ("GET", "screenshot"),
    }

    def ask(method, url, body):
        answer = requests.request(method, url, json=body if method == "POST" else None, timeout=120)
        assert answer.ok, answer.text
        return answer.json()["value"]

    display = ["xvfb-run", "--auto-servernum", "dbus-run-session", "--"]
    with _running([*display, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], folder, port):
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        session = ask("POST", url, {"capabilities": {"alwaysMatch": options}})["sessionId"]
        yield Page(lambda name, **body: ask(routes[name][0], f"{url}/{session}/{routes[name][1]}", body))


@contextmanager
def _running(command, folder, port):
    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    # Drawing in software is cheaper than imitating a graphics card.
    env = {"HOME": folder, "LANG": "C.UTF-8", "NO_AT_BRIDGE": 1, "WEBKIT_DISABLE_COMPOSITING_MODE": 1}
    with Process([], folder / "log", env, command):
        wait_until(listens, f"{command[0]} to listen")
        yield
