import json

import pytest
import requests
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tableside.games.registry import GAMES
from tests.support import expect, refused
from tests.support.fuzz import JSON_VALUES


def sign_up_with(spectator, body, **headers):
    return spectator.request("POST", "/players", data=body, headers=headers)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_body_is_read_whatever_its_unicode_encoding_and_content_type(spectator, encoding):
    body = '{\r\n\t"name": "Żółw"\r\n}\r\n'.encode(encoding)
    assert expect(sign_up_with(spectator, body, **{"Content-Type": "text/plain"}), 201)["name"] == "Żółw"


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"name=Ala",
        b'{"name": NaN}',
        b'{"name": "\xff"}',
        b"[" * 17 + b"]" * 17,
        b"[" * 60_000,
        b"9" * 5000,
    ],
)
def test_unreadable_json_is_400(spectator, body):
    refused(sign_up_with(spectator, body), 400, "invalid_json")


@pytest.mark.parametrize("body", [b"[]", b"null", b"7", b'{"name": "A", "\\ud800": 1}', b'{"name": 1e999}'])
def test_json_of_the_wrong_shape_is_422(spectator, body):
    assert refused(sign_up_with(spectator, body), 422, "invalid_request")["errors"]


@pytest.mark.parametrize(
    "sent_as", [bytes, lambda body: iter([body[:100], body[100:]])], ids=["whole", "chunked"]
)
def test_a_body_may_be_64_kib_and_no_more(spectator, sent_as):
    body = b'{"name": "Ala"}'.ljust(64 * 1024)
    expect(sign_up_with(spectator, sent_as(body)), 201)
    refused(sign_up_with(spectator, sent_as(body + b" ")), 413, "too_large")


@pytest.mark.parametrize(
    "query", [{"after": "x"}, {"at": "1.5"}, {"wait": "nan"}, {"wait": -1}, {"after": "\0"}]
)
def test_a_bad_query_is_named(ala, query):
    problem = refused(ala.get(f"/tables/{ala.host('kraby')['id']}", **query), 422, "invalid_request")
    assert problem["errors"].keys() == query.keys()


def test_unknown_things_are_404_problems(ala):
    refused(ala.get("/tables/nothing"), 404, "unknown_table")
    refused(ala.get("/tables/nothing", after=0, wait=30), 404, "unknown_table")
    refused(ala.get("/tables/%00"), 404, "not_found")
    refused(ala.post("/nothing"), 404, "not_found")


def test_a_wrong_method_is_told_the_right_ones(ala):
    response = ala.get("/players")
    refused(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"


def test_other_origins_may_call_and_read_errors(server):
    origin = {"Origin": "https://client.example"}
    preflight = requests.options(f"{server.url}/api/v1/tables", headers=origin, timeout=10)
    assert preflight.ok
    assert {"Authorization", "Idempotency-Key"} <= set(
        preflight.headers["Access-Control-Allow-Headers"].split(", ")
    )
    refusal = requests.get(f"{server.url}/api/v1/me", headers=origin, timeout=10)
    assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize("game", GAMES)
def test_no_move_however_mangled_is_a_server_error_or_half_made(local, game):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host(game, guests=[bo]))
    fields = sorted({field for move in GAMES[game].move_schemas.values() for field in move().fields})
    kinds = st.sampled_from(list(GAMES[game].move_schemas))

    @settings(
        max_examples=80,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(kind=st.none() | kinds, changes=st.dictionaries(st.sampled_from(fields), JSON_VALUES, max_size=2))
    def attempt(kind, changes):
        local.advance(900)
        before = ala.look(table)
        mover = bo if before["to_act"] == [1] else ala
        legal = next(iter(mover.look(table)["legal_moves"]), {})
        body = json.dumps({"move": {**legal, **({"type": kind} if kind else {}), **changes}})
        response = mover.request("POST", f"/tables/{table['id']}/moves", data=body)
        assert response.status_code in (200, 400, 409, 422), response.text
        assert (ala.look(table) == before) == (not response.ok)

    attempt()
