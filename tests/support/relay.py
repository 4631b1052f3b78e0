"""Stands between a client and a server on 127.0.0.1, as a router does that can forget its connections."""

import selectors
import socket
import threading
from contextlib import ExitStack, suppress


class Relay:
    def __init__(self, server_port):
        self._server = ("127.0.0.1", server_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._other_end = {}
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def forget_connections(self):
        """They stay open at both ends, and carry nothing more. New ones work."""
        self._other_end = {}

    def _run(self):
        with selectors.DefaultSelector() as selector, ExitStack() as sockets:
            selector.register(sockets.enter_context(self._listener), selectors.EVENT_READ)
            while not self._closed.is_set():
                for key, _ in selector.select(0.1):
                    if key.fileobj is self._listener:
                        near, far = self._listener.accept()[0], socket.create_connection(self._server)
                        self._other_end.update({near: far, far: near})
                        for end in (near, far):
                            selector.register(sockets.enter_context(end), selectors.EVENT_READ)
                    elif not self._pass_on(key.fileobj):
                        selector.unregister(key.fileobj)

    def _pass_on(self, end):
        with suppress(OSError, KeyError):
            other = self._other_end[end]
            if data := end.recv(65536):
                other.sendall(data)
                return True
            other.shutdown(socket.SHUT_WR)
        return False

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._thread.join()
