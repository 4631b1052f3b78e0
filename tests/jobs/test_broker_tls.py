"""A `rediss://` broker has to prove its name before it is sent the password."""

import shutil
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from kombu.exceptions import OperationalError

from tableside.settings import Settings
from tableside_workers import app, context
from tests.support import require


def first_words(listener, tls):
    try:
        with tls.wrap_socket(listener.accept()[0], server_side=True) as link:
            return link.recv(4096)
    except (ssl.SSLError, ConnectionError):
        return b""
    finally:
        listener.close()


@pytest.mark.parametrize(
    ("name", "trust", "is_told"),
    [
        ("IP:127.0.0.1", "system", True),
        ("IP:127.0.0.1", "url", True),
        ("IP:127.0.0.1", "none", False),
        ("DNS:another.example", "system", False),
        ("DNS:another.example", "url", False),
    ],
)
def test_only_a_trusted_certificate_of_its_own_name_gets_the_password(
    tmp_path, monkeypatch, name, trust, is_told
):
    require(shutil.which("openssl"), "openssl is not installed")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = f"openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName={name}"
    subprocess.run([*make.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(cert, key)
    if trust == "system":
        monkeypatch.setenv("SSL_CERT_FILE", str(cert))

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as pool:
        listener.settimeout(30)
        query = f"?ssl_ca_certs={cert}" if trust == "url" else ""
        url = f"rediss://:secret@127.0.0.1:{listener.getsockname()[1]}/0{query}"
        monkeypatch.setattr(
            context, "settings", lambda: Settings.from_environment({"TABLESIDE_BROKER_URL": url})
        )
        heard = pool.submit(first_words, listener, tls)
        with app.create_app().connection_for_write() as broker, pytest.raises(OperationalError):
            broker.ensure_connection(max_retries=0)

        assert (b"secret" in heard.result()) == is_told
