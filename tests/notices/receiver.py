"""The far ends of notices, on 127.0.0.1: a receiver, and a browser that decrypts what it is pushed."""

import base64
import json
import os
import threading
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from standardwebhooks import Webhook

from tests.support import expect


@dataclass
class Received:
    path: str
    headers: Message
    body: bytes


class Receiver:
    """Answers each POST with `status` and `headers`, or leaves the answer to `behave(stream)`."""

    def __init__(self, tls=None):
        self.received = []
        self.status, self.headers, self.behave = 200, {}, None
        self.closing = threading.Event()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                status, behave = receiver.status, receiver.behave
                receiver.received.append(Received(self.path, self.headers, body))
                if behave:
                    with suppress(OSError):
                        behave(self.wfile)
                    return
                self.send_response_only(status)
                for name, value in receiver.headers.items():
                    self.send_header(name, value)
                self.end_headers()

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Listener:
    def __init__(self, receiver):
        self._receiver = receiver
        self._path = f"/{os.urandom(8).hex()}"
        self.url = receiver.url + self._path

    @property
    def received(self):
        return [each for each in self._receiver.received if each.path == self._path]


class Hook(_Listener):
    def __init__(self, receiver, player, *, at="/me", **body):
        super().__init__(receiver)
        self._player = player
        made = expect(player.post(f"{at}/webhooks", {"url": self.url, **body}), 201)
        self.id, self.secret = made["id"], made["secret"]

    @property
    def notices(self):
        """Each is verified by the specification's own library."""
        return [Webhook(self.secret).verify(each.body, dict(each.headers)) for each in self.received]

    @property
    def types(self):
        return [notice["type"] for notice in self.notices]

    @property
    def listed(self):
        [listed] = [w for w in expect(self._player.get("/me/webhooks"))["webhooks"] if w["id"] == self.id]
        return listed


class Chat(Hook):
    def __init__(self, receiver, player, service, **body):
        super().__init__(receiver, player, format=service, **body)
        self._field = {"discord": "content", "slack": "text"}.get(service)

    @property
    def texts(self):
        """Without the unseen marks that stand around each name."""
        said = (
            json.loads(each.body)[self._field] if self._field else each.body.decode()
            for each in self.received
        )
        return [text.replace("\u2068", "").replace("\u2069", "") for text in said]

    @property
    def titles(self):
        return [text.splitlines()[0] for text in self.texts]


class Browser(_Listener):
    def __init__(self, receiver):
        super().__init__(receiver)
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _base64url(point), "auth": _base64url(self._auth)}
        self.subscription = {"endpoint": self.url, "expirationTime": None, "keys": keys}

    def subscribe(self, player, **more):
        self.id = expect(player.post("/me/push-subscriptions", self.subscription | more), 201)["id"]
        return self

    @property
    def notices(self):
        return [
            json.loads(http_ece.decrypt(each.body, private_key=self._key, auth_secret=self._auth))
            for each in self.received
        ]

    @property
    def titles(self):
        return [notice["title"] for notice in self.notices]


def _base64url(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
