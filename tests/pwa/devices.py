"""Phones and table screens, as isolated contexts of one Chromium."""

import json
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from tests.pwa.steps import caught_up
from tests.support import require
from tests.support.builds import fresh_inside

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules/axe-core/axe.min.js"

# Like a LAN address, this name is not a secure context. Chromium resolves only it, and those under it.
LAN_NAME = "tableside.test"
UNWANTED_FEATURES = [
    # These load pages of Chromium's own for each context, at a second of CPU a time.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI"],
    # This list replaces Playwright's, so it repeats what keeps the browser off the network and predictable.
    *["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "MediaRouter", "NetworkTimeServiceQuerying"],
    *["OptimizationHints", "PreconnectToSearch", "PaintHolding", "DestroyProfileOnBrowserClose"],
    *["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"],
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    f"--host-resolver-rules=MAP *{LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
# With the headless shell, these halve the CPU that a page costs.
FEWER_PROCESSES = [
    "--in-process-gpu",
    "--disable-software-rasterizer",
    "--enable-features=NetworkServiceInProcess2",
]

# A phone in a room sends its part of the shuffle unasked, and the table may start or close first.
LATE_NONCE = re.compile(r"409 \(CONFLICT\) at /api/v1/tables/\w+/seats$")

SMALL_PHONE = (360, 640)
PHONE = (390, 844)
LANDSCAPE = (844, 390)
SMALL_TV = (1280, 720)
TV = (1920, 1080)


def whole_chromium():
    """Playwright's options for launching it."""
    path = require(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium is not on PATH")
    return {"executable_path": path, "args": CHROMIUM_FLAGS}


def light_chromium():
    """The engine with no browser around it, if that is here. It neither installs apps nor notifies."""
    options = whole_chromium()
    if shell := shutil.which("chromium-headless-shell"):
        return {"executable_path": shell, "args": CHROMIUM_FLAGS + FEWER_PROCESSES}
    return options


class Devices:
    """Opens pages, and gathers what any of them reports as an error."""

    def __init__(self, browser, port):
        self.browser = browser
        self.port = port
        self.contexts = []
        self.errors = []

    def open(
        self,
        path="/",
        *,
        player=None,
        size=PHONE,
        secure=False,
        port=None,
        settings=None,
        inside=False,
        **options,
    ):
        """A new device, at rest on `path`, and signed in if `player` has an id, a name and a token.

        With `inside`, the page's scripts can reach the app's modules: see inside.ts.
        `options` are Playwright's for a context, such as `locale` and `color_scheme`.
        """
        origin = f"http://{'127.0.0.1' if secure else LAN_NAME}:{port or self.port}"
        defaults = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": True}
        context = self.browser.new_context(
            base_url=origin,
            viewport={"width": size[0], "height": size[1]},
            storage_state=_storage(origin, player, settings),
            **defaults | options,
        )
        context.set_default_timeout(45_000)
        self.contexts.append(context)
        if inside:
            look_inside(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note_console)
        if path:
            page.goto(path)
            if not inside:
                caught_up(page)
        return page

    def expect_errors(self, *fragments):
        """Forgives what the test caused on purpose: Chromium logs every refused or failed request."""
        self.errors[:] = [error for error in self.errors if not any(part in error for part in fragments)]

    def close(self):
        for context in self.contexts:
            context.close()

    def _note_console(self, message):
        if message.type == "error":
            error = f"{message.text} at {urlsplit(message.location['url']).path}"
            if not LATE_NONCE.search(error):
                self.errors.append(error)


def look_inside(context):
    """Answers for the app's first script and style sheet with those built from inside.ts."""
    folder = fresh_inside()
    [styles] = folder.glob("*.css")
    context.route(
        re.compile(r"/assets/index-[^/]+\.js$"), lambda route: route.fulfill(path=folder / "inside.js")
    )
    context.route(re.compile(r"/assets/index-[^/]+\.css$"), lambda route: route.fulfill(path=styles))
    # The real page loads its script a moment after it has loaded itself.
    context.add_init_script("""
        const started = new Promise((resolve) => addEventListener("inside", ({ detail }) => resolve(detail)));
        window.source = async (path) => (await started)[`/${path}`]();
    """)


def _storage(origin, player, settings):
    if not player and not settings:
        return None
    stored = {"format": 1, "settings": settings or {}}
    if player:
        stored["player"] = {"id": player.id, "name": player.name, "token": player.token}
    item = {"name": "tableside", "value": json.dumps(stored)}
    return {"cookies": [], "origins": [{"origin": origin, "localStorage": [item]}]}


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # Preloading would copy style sheets into the page, which its Content-Security-Policy refuses.
    options = {"resultTypes": ["violations"], "preload": False}
    found = page.evaluate("(options) => axe.run(options).then((report) => report.violations)", options)
    return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]


def layout_faults(page):
    """Sideways scroll, cards on top of each other, and controls cut off where no scrolling reaches them."""
    return page.evaluate((Path(__file__).parent / "layout-faults.js").read_text(encoding="utf-8"))
