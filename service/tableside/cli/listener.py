"""Opens the listening socket before anything else starts, so that a mistake is reported in plain words."""

import errno
import os
import socket
import ssl

import click

from tableside.settings import PREFIX, Settings

BACKLOG = 4096


def listen() -> tuple[socket.socket, Settings]:
    """Returns the socket, and the settings with the port that it really got."""
    settings = Settings.from_environment()
    check_certificate(settings)
    host, port = settings.host, settings.port
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # On every interface, join links name an IPv4 address.
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is already in use. Stop what is using it, or choose another with --port."
            ) from error
        raise click.ClickException(f"Cannot listen on {host}, port {port}: {error.strerror}") from error
    os.environ[f"{PREFIX}PORT"] = str(listener.getsockname()[1])
    return listener, Settings.from_environment()


def check_certificate(settings: Settings) -> None:
    if bool(settings.tls_cert) != bool(settings.tls_key):
        raise click.ClickException("HTTPS needs both --tls-cert and --tls-key.")
    if settings.tls_cert:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.tls_cert, settings.tls_key)
        except OSError as error:
            raise click.ClickException(
                f"{settings.tls_cert} and {settings.tls_key} are not a PEM certificate and its key: {error}"
            ) from error
