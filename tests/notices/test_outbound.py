"""One POST, against receivers that misbehave."""

import shutil
import ssl
import subprocess
import time

import pytest

from tableside.notifications.couriers import outbound
from tableside.notifications.couriers.outbound import NoResponse, Request, Response
from tests.notices.receiver import Receiver
from tests.support import require

REQUEST = Request({"X-Test": "yes"}, b"hello")


def post(url, **options):
    return outbound.post(url, REQUEST, **{"allow_private": True, **options})


@pytest.fixture
def secure_receiver(tmp_path):
    require(shutil.which("openssl"), "openssl is not on PATH")
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert"
    names = ["-subj", "/CN=bot.example", "-addext", "subjectAltName=DNS:bot.example"]
    subprocess.run([*make.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with Receiver(tls) as receiver:
        yield receiver


@pytest.fixture
def trusted_receiver(secure_receiver, tmp_path, monkeypatch, dns):
    monkeypatch.setattr(outbound, "_tls", lambda: ssl.create_default_context(cafile=tmp_path / "cert"))
    dns["bot.example"] = ["127.0.0.1"]
    secure_receiver.url = f"https://bot.example:{secure_receiver.port}"
    return secure_receiver


def test_a_name_is_called_at_its_checked_address(receiver, dns):
    dns["bot.example"] = ["127.0.0.1"]
    assert post(f"http://bot.example:{receiver.port}/hook?a=1") == Response(200)
    [got] = receiver.received
    assert (got.path, got.body, got.headers["X-Test"]) == ("/hook?a=1", b"hello", "yes")
    assert got.headers["Host"] == f"bot.example:{receiver.port}"


@pytest.mark.parametrize("host", ["127.0.0.1", "bot.example"])
def test_a_private_address_is_not_called(receiver, dns, host):
    dns["bot.example"] = ["127.0.0.1"]
    with pytest.raises(NoResponse, match="NotPublic"):
        post(f"http://{host}:{receiver.port}/", allow_private=False)
    assert receiver.received == []


def test_a_redirect_is_not_followed(receiver):
    receiver.status, receiver.headers = 307, {"Location": f"{receiver.url}/elsewhere"}
    assert post(f"{receiver.url}/hook").status == 307
    assert [got.path for got in receiver.received] == ["/hook"]


def test_a_proxy_in_the_environment_is_not_used(receiver, monkeypatch):
    with Receiver() as proxy:
        for name, value in {"http_proxy": proxy.url, "all_proxy": proxy.url, "no_proxy": ""}.items():
            monkeypatch.setenv(name, value)
        post(receiver.url)
    assert (len(receiver.received), len(proxy.received)) == (1, 0)


@pytest.mark.parametrize("kind", ["receiver", "trusted_receiver"])
def test_a_dripping_receiver_is_cut_off(kind, request):
    receiver, finished = request.getfixturevalue(kind), []

    def drip(stream):
        stream.write(b"HTTP/1.1 200 OK\r\nX-Drip: ")
        for _ in range(1000):
            stream.write(b".")
            time.sleep(0.02)
        finished.append(True)

    receiver.behave = drip
    with pytest.raises(NoResponse):
        post(receiver.url, seconds=1)
    assert receiver.received
    assert not finished


def test_a_body_is_not_waited_for(receiver):
    def promise_a_terabyte(stream):
        stream.write(b"HTTP/1.1 200 OK\r\nContent-Length: 1000000000000\r\n\r\n")
        receiver.closing.wait(30)

    receiver.behave = promise_a_terabyte
    assert post(receiver.url).status == 200


@pytest.mark.parametrize("response", [b"", b"nonsense\r\n", b"HTTP/1.1 200 OK\r\n" + b"X: 1\r\n" * 500])
def test_a_response_that_is_not_http_is_a_failure(receiver, response):
    receiver.behave = lambda stream: stream.write(response)
    with pytest.raises(NoResponse):
        post(receiver.url)


def test_a_certificate_must_match_the_name(trusted_receiver):
    assert post(trusted_receiver.url).status == 200
    with pytest.raises(NoResponse, match="SSLCertVerificationError"):
        post(f"https://127.0.0.1:{trusted_receiver.port}")


def test_a_certificate_must_be_trusted(secure_receiver, dns):
    dns["bot.example"] = ["127.0.0.1"]
    with pytest.raises(NoResponse, match="SSLCertVerificationError"):
        post(f"https://bot.example:{secure_receiver.port}")
