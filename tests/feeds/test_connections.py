"""Clients that stall, stop reading or go away."""

import json
import socket
from contextlib import ExitStack

import pytest

from tableside.web.limits import POLLS_A_PLAYER
from tests.feeds.following import Stream, api_with, feed_of, parked_count
from tests.support import Player, api_alone, expect, refused, wait_until

IMPATIENT = """
from tableside.feeds import client_socket
client_socket.REQUEST_SECONDS = client_socket.STALL_SECONDS = 2
client_socket.IDLE_SECONDS = 5
"""
SIGN_UP = b"POST /api/v1/players HTTP/1.1\r\nHost: here\r\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("impatient") / "data"
    with api_alone(data, {"TABLESIDE_RATE_LIMITS": "on"}, command=api_with(IMPATIENT)) as running:
        yield running
    assert "Traceback" not in running.log


def sent(server, request):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(30)
    client.connect(("127.0.0.1", server.port))
    client.sendall(request)
    return client


def get(player, path, accept="*/*"):
    headers = f"Host: here\r\nAccept: {accept}\r\nAuthorization: Bearer {player.token}"
    return f"GET /api/v1{path} HTTP/1.1\r\n{headers}\r\n\r\n".encode()


def all_of(client):
    with client, client.makefile("rb") as answer:
        return answer.read()


def test_a_request_that_stops_halfway_is_given_up_on(server):
    whole = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"
    half_a_body = b'Content-Length: 20\r\n\r\n{"name"'
    statuses = {
        b"": b"",
        SIGN_UP: b"",
        whole + SIGN_UP: b"200",
        SIGN_UP + half_a_body: b"400",
        SIGN_UP + b"Transfer-Encoding: chunked\r\n\r\n9\r\n{": b"400",
        b"POST /api/v1/tables HTTP/1.1\r\nHost: here\r\n" + half_a_body: b"401",
    }
    clients = [sent(server, request) for request in statuses]
    assert [all_of(client)[9:12] for client in clients] == list(statuses.values())


@pytest.mark.parametrize(
    "body", [b"zz\r\n{}\r\n0\r\n\r\n", b"2\r\n{}xx0\r\n\r\n", b"2\r\n{}\r\n0\r\nbad\r\n\r\n"]
)
def test_a_badly_chunked_body_is_a_bad_request(server, body):
    head, _, problem = all_of(sent(server, SIGN_UP + b"Transfer-Encoding: chunked\r\n\r\n" + body)).partition(
        b"\r\n\r\n"
    )
    assert (head[9:12], json.loads(problem)["code"]) == (b"400", "bad_request")


def test_polls_and_feeds_whose_clients_have_gone_free_their_places(server):
    ala = Player(server.url, "Ala")
    table = ala.host("kraby")
    cursor = expect(ala.get("/me/feed"))["cursor"]
    requests = [
        get(ala, f"/tables/{table['id']}?after={table['version']}&wait=30"),
        get(ala, f"/me/feed?wait=30&cursor={cursor}"),
        get(ala, f"{feed_of(table)}?wait=300&ping=30", "text/event-stream"),
    ]
    with ExitStack() as stack:
        for number in range(POLLS_A_PLAYER):
            stack.enter_context(sent(server, requests[number % len(requests)]))
        wait_until(lambda: parked_count(server) == POLLS_A_PLAYER)
        refused(ala.get("/me/feed", {"Accept": "text/event-stream"}, wait=1), 429, "too_many_polls")
    wait_until(lambda: parked_count(server) == 0, "the places to be free before the waits are over", 15)


def test_a_reader_that_stops_reading_is_dropped_and_holds_up_nobody(server):
    ala = Player(server.url, "Ala")
    table = ala.start(ala.host("kraby", bots=["easy"]))
    with sent(server, get(ala, f"{feed_of(table)}?wait=300", "text/event-stream")):
        with Stream(ala, feed_of(table)) as reading:
            wait_until(lambda: parked_count(server) == 2)
            for number in range(150):
                expect(ala.request("PATCH", "/me", {"name": f"Ala {number}"}))
                reading.next(where=lambda item, n=number: item["table"]["seats"][0]["name"] == f"Ala {n}")
        wait_until(lambda: parked_count(server) == 0, "the reader to be dropped", 15)


def test_a_stream_for_an_old_proxy_has_its_pings_without_chunks(server):
    request = get(Player(server.url, "Ala"), "/me/feed?wait=60&ping=2", "text/event-stream")
    with sent(server, request.replace(b"HTTP/1.1", b"HTTP/1.0")) as client, client.makefile("rb") as answer:
        while answer.readline().strip():
            pass
        assert answer.read(16) == b": ping\n\n" * 2


def test_a_server_that_stops_ends_its_streams_properly(server):
    ala = Player(server.url, "Ala")
    with Stream(ala, "/me/feed", wait=300) as stream:
        assert server.stop() == 0
        assert list(stream) == []
