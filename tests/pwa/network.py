"""What goes on between a page and the server, and ways to spoil it."""

import selectors
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from tests.pwa.steps import caught_up

HIDE_TAB = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def hide(page, hidden=True):
    page.evaluate(HIDE_TAB, hidden)


def is_stream(request):
    return request.headers.get("accept") == "text/event-stream"


def api_requests(page):
    """A list that grows with each request to the API that the page makes from now on."""
    caught_up(page)
    made = []
    page.on("request", lambda request: "/api/" in request.url and made.append(request))
    return made


def ends(requests):
    """The last part of each path. A request that was sent again under its key counts once."""
    unique = {request.headers.get("idempotency-key", request): request for request in requests}
    return [urlsplit(request.url).path.rsplit("/", 1)[1] for request in unique.values()]


def slow_down(page, round_trip_ms):
    conditions = {
        "offline": False,
        "latency": round_trip_ms,
        "downloadThroughput": -1,
        "uploadThroughput": -1,
    }
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", conditions)


class Relay:
    """Passes TCP on to a local port. A connection that meets `silent` stays open, but dead for good."""

    def __init__(self, port):
        self.silent = False
        self._server = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = selectors.DefaultSelector()
        self._sockets.register(self._listener, selectors.EVENT_READ)
        self._dead = set()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._thread.join()
        for key in list(self._sockets.get_map().values()):
            key.fileobj.close()

    def _run(self):
        while not self._closing.is_set():
            ready = self._sockets.select(0.05)
            if self.silent:
                self._dead |= {key.fileobj for key in self._sockets.get_map().values()}
            for key, _ in ready:
                if key.fileobj is self._listener:
                    self._connect()
                elif key.fileobj.fileno() >= 0:
                    self._pass_on(key.fileobj, key.data)

    def _connect(self):
        near, far = self._listener.accept()[0], socket.create_connection(self._server)
        self._sockets.register(near, selectors.EVENT_READ, far)
        self._sockets.register(far, selectors.EVENT_READ, near)

    def _pass_on(self, source, target):
        with suppress(OSError):
            if data := source.recv(65536):
                if source not in self._dead:
                    target.sendall(data)
                return
        for end in (source, target):
            self._sockets.unregister(end)
            end.close()


def freeze_feed(page, viewer, path, kind, changes):
    """Makes the page's feed bring a table or a room once, with changes that are hard to bring about."""
    feed = viewer.get(f"{path}/feed").json()
    feed["items"][0][kind] |= changes
    page.route("**/feed?*", lambda route: route.fulfill(json=feed), times=1)
    page.route("**/feed?*cursor=*", lambda route: None)
