"""Runs the API on gunicorn with gevent. One process holds thousands of parked polls; run more to scale."""

import gc
import resource
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType
from typing import Any

import click
import gevent
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers.ggevent import GeventWorker

from tableside import logs
from tableside.feeds.client_socket import IDLE_SECONDS, REQUEST_SECONDS, ClientSocket, limit_sending
from tableside.settings import Settings

CONNECTIONS = 20_000


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        # The TLS handshake comes before `handle`, and has only this limit.
        socket.setdefaulttimeout(REQUEST_SECONDS)
        for listener in self.sockets:
            limit_sending(listener)
        gevent.config.track_greenlet_tree = False  # It keeps a stack trace for each connection.
        super().run()

    def notify(self) -> None:
        """gunicorn calls this each second."""
        super().notify()
        gc.collect(1)

    def handle(self, listener: socket.socket, client: socket.socket, addr: Any) -> None:
        super().handle(listener, ClientSocket(client, is_tls=self.cfg.is_ssl), addr)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Parked polls outlive their clients, and would hold up the shutdown."""
        super().handle_exit(sig, frame)
        gevent.spawn(self.app.release_polls)


class Web(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, socket_fds: Sequence[int]) -> None:
        self._settings = settings
        self._socket_fds = socket_fds
        self.release_polls = lambda: None
        super().__init__()

    def load_config(self) -> None:
        configuration = {
            "bind": [f"fd://{fd}" for fd in self._socket_fds],
            "workers": 1,
            "worker_class": f"{__name__}.Worker",
            "worker_connections": CONNECTIONS,
            "keepalive": IDLE_SECONDS,
            "graceful_timeout": 1,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
            "certfile": self._settings.tls_cert,
            "keyfile": self._settings.tls_key,
            "loglevel": "warning",
            "on_starting": _log_as_we_do,
        }
        for name, value in configuration.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        # This runs in the worker, after gevent has patched. psycopg would block it if imported earlier.
        from tableside.app import connect
        from tableside.cli.opening import require_usable_store
        from tableside.store import uptime
        from tableside.web.app import create_app
        from tableside.web.runtime import Runtime

        try:
            require_usable_store(self._settings)
        except click.ClickException as error:
            error.show()
            sys.exit(Arbiter.APP_LOAD_ERROR)
        database = connect(self._settings.database_url)
        uptime.keep_record(database)
        self.release_polls = database.topics.close
        app = create_app(Runtime(self._settings, database))
        # What is loaded by now lives for ever, and would only lengthen each garbage collection.
        gc.freeze()
        # A garbage collection stops all requests, for longer the more objects it has to walk.
        # So the young generations are collected each second, or sooner under load, and the oldest rarely.
        gc.set_threshold(4000, 0, 10_000)
        return app


def run(listeners: Sequence[socket.socket], *, stands_alone: bool = False) -> None:
    settings = Settings.from_environment()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = CONNECTIONS + 100
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(most, wanted), most))
    logs.configure(settings.log_level)
    web = Web(settings, [listener.detach() for listener in listeners])
    if stands_alone:
        web.cfg.set("on_exit", lambda _: _leave_store_whole(settings))
    web.run()


def _leave_store_whole(settings: Settings) -> None:
    """The master forks no more by now, so it may import the store."""
    from tableside.cli.opening import leave_store_whole

    with suppress(click.ClickException):  # The worker has said why the store is of no use.
        leave_store_whole(settings)


def _log_as_we_do(arbiter: Arbiter) -> None:
    arbiter.log.error_log.handlers.clear()
    arbiter.log.error_log.propagate = True
