import base64
import json
import time
from string import Formatter
from types import SimpleNamespace

import pytest
import yaml
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.hashes import SHA256

from tableside.core.clock import DAY, HOUR, MINUTE, SECOND
from tableside.notifications.couriers import vapid
from tableside.notifications.wording import WORDS
from tableside.operating import admin
from tableside.settings import Settings
from tests.notices.conftest import Posting
from tests.notices.receiver import Browser
from tests.notices.turns import begin, play_out, take_turn
from tests.support import expect, refused
from tests.support.games import right_grab

TURN, REMINDER = "Kraby: your turn", "Kraby: your time is running out"


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def verified_claims(authorization, public_key):
    token, key = authorization.removeprefix("vapid t=").split(",k=")
    assert key == public_key
    signed, _, signature = token.rpartition(".")
    halves = decoded(signature)[:32], decoded(signature)[32:]
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
        encode_dss_signature(*map(int.from_bytes, halves)), signed.encode(), ec.ECDSA(SHA256())
    )
    return json.loads(decoded(signed.partition(".")[2]))


def test_my_turn_is_pushed_in_my_language_and_opens_the_table(local, ala, bo, receiver):
    browser = Browser(receiver).subscribe(bo, language="pl-PL")
    table = begin(ala, bo)
    take_turn(ala, table)
    local.advance()
    assert browser.notices == [
        {
            "title": "Kraby: twój ruch",
            "body": "Przy stole: \u2068Ala\u2069, \u2068Bo\u2069",
            "url": f"/table/{table['id']}",
            "tag": table["id"],
            "lang": "pl",
        }
    ]
    headers = browser.received[0].headers
    assert (headers["Content-Encoding"], headers["TTL"]) == ("aes128gcm", str(3 * DAY // SECOND))
    assert headers["Urgency"] == "high"
    assert "Topic" not in headers
    assert table["id"] not in str(headers)


def test_a_push_is_signed_with_the_key_of_the_first_start(tmp_path, monkeypatch, receiver):
    with Posting(tmp_path / "data", monkeypatch) as first_start:
        public_key = expect(first_start.player().get("/push-key"))["public_key"]
    contact = "https://games.example/contact"
    with Posting(tmp_path / "data", monkeypatch, allow_private_webhooks="on", vapid_contact=contact) as local:
        ala, bo = local.players("Ala", "Bo")
        Browser(receiver).subscribe(ala)
        begin(ala, bo)
        local.advance()
    claims = verified_claims(receiver.received[0].headers["Authorization"], public_key)
    assert (claims["aud"], claims["sub"]) == (receiver.url, contact)
    assert 0 < (claims["exp"] - time.time()) * SECOND < DAY


def test_a_token_is_used_for_an_hour(local, ala, bo, receiver, monkeypatch):
    monkeypatch.setattr(vapid, "time", SimpleNamespace(time=lambda: local.now // SECOND))
    Browser(receiver).subscribe(ala)
    for wait in (0, HOUR - 1, 1):
        local.advance(wait)
        begin(ala, bo)
        local.advance()
    first, second, third = (got.headers["Authorization"] for got in receiver.received)
    assert first == second != third


@pytest.mark.parametrize(
    ("given", "public_url", "used"),
    [
        ("mailto:ala@games.example", "https://laptop.local", "mailto:ala@games.example"),
        ("mailto:ala@localhost", "https://games.example", "https://games.example"),
        ("https://pi.home.arpa/me", "", vapid.NO_CONTACT),
        ("", "https://laptop.local:8420", vapid.NO_CONTACT),
        ("", "https://192.168.1.20", vapid.NO_CONTACT),
        ("", "http://games.example", vapid.NO_CONTACT),
    ],
)
def test_the_contact_is_never_on_a_local_name(given, public_url, used):
    settings = Settings.from_environment(
        {"TABLESIDE_VAPID_CONTACT": given, "TABLESIDE_PUBLIC_URL": public_url}
    )
    assert vapid.contact(settings) == used


@pytest.mark.parametrize(("status", "is_refusal"), [(403, True), (400, True), (410, False), (201, False)])
def test_a_refusal_is_logged_as_a_warning(local, ala, bo, receiver, caplog, status, is_refusal):
    Browser(receiver).subscribe(ala)
    receiver.status = status
    begin(ala, bo)
    local.advance()
    warnings = [
        (line.message, line.fields["outcome"]) for line in caplog.records if line.levelname == "WARNING"
    ]
    assert warnings == [("127.0.0.1 refused a push", str(status))] * is_refusal


def test_one_reminder_comes_before_the_deadline(local, ala, bo, receiver):
    browser = Browser(receiver).subscribe(ala)
    table = begin(ala, bo, bot_delay_ms=MINUTE)
    expect(ala.delete(f"/tables/{table['id']}/seats/0"))
    expect(ala.post(f"/tables/{table['id']}/seats/0/return"))
    local.advance(3 * DAY - 12 * HOUR - 1)
    assert browser.titles == [TURN]
    local.advance(DAY)
    assert browser.titles == [TURN, REMINDER]


def test_no_reminder_comes_for_a_move_already_made(local, ala, bo, receiver):
    browser = Browser(receiver).subscribe(ala)
    table = begin(ala, bo)
    local.advance(DAY)
    take_turn(ala, table)
    take_turn(bo, table)
    local.advance(2 * DAY)
    assert browser.titles == [TURN, TURN]


def test_a_turn_that_my_own_move_opens_is_not_pushed(local, ala, bo, receiver):
    browsers = [Browser(receiver).subscribe(player) for player in (ala, bo)]
    table = begin(ala, bo, "horses")
    for player in (ala, bo):
        state = expect(player.move(table, {"type": "look"}))["state"]
        local.advance(2 * SECOND)
        expect(player.move(table, right_grab(state)))
    local.advance()
    assert [len(browser.notices) for browser in browsers] == [2, 1]


def test_the_end_is_pushed_once_to_each(local, ala, bo, receiver):
    browsers = [Browser(receiver).subscribe(player) for player in (ala, bo)]
    table = play_out(local, [ala, bo], begin(ala, bo))
    local.advance(4 * DAY)
    for seat, browser in enumerate(browsers):
        ending = "Kraby: you won!" if seat in table["result"]["winners"] else "Kraby: the game is over"
        assert [title for title in browser.titles if title != TURN] == [ending]


def test_a_push_about_a_guest_names_them(local, ala, bo, receiver):
    browser = Browser(receiver).subscribe(ala)
    guest = local.player(token=expect(ala.post("/me/guests", {"name": "Zosia"}), 201)["token"])
    table = bo.start(bo.host("kraby", guests=[guest], pace="async"), first_seat=1)
    local.advance(3 * DAY - HOUR)
    assert browser.titles == [
        "Kraby: \u2068Zosia\u2069's turn",
        "Kraby: \u2068Zosia\u2069's time is running out",
    ]

    # A seat that a stand-in has played cannot win.
    expect(bo.delete(f"/tables/{table['id']}/seats/0"))
    while (table := guest.look(table))["status"] != "finished":
        if table["legal_moves"]:
            take_turn(guest, table)
        local.advance(SECOND)
    local.advance()
    assert browser.titles[-1] == "Kraby: \u2068Zosia\u2069 won!"


def test_a_push_about_a_table_that_has_been_pruned_is_dropped(local, ala, bo, receiver):
    browser, table = Browser(receiver).subscribe(ala), begin(ala, bo)
    expect(bo.post(f"/tables/{table['id']}/resign"))
    admin.prune(local.database, [table["id"]])
    local.advance(DAY)
    assert browser.titles == []


def test_a_live_table_pushes_nothing(local, ala, bo, receiver):
    Browser(receiver).subscribe(ala)
    play_out(local, [ala, bo], begin(ala, bo, pace="live", turn_seconds=60))
    assert receiver.received == []


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(local, ala, bo, receiver, status):
    browser, receiver.status = Browser(receiver).subscribe(ala), status
    begin(ala, bo)
    local.advance(3 * DAY)
    assert len(browser.received) == 1
    refused(ala.delete(f"/me/push-subscriptions/{browser.id}"), 404, "not_found")


def test_a_failed_push_is_sent_again_only_while_it_is_true(local, ala, bo, receiver):
    browser, receiver.status = Browser(receiver).subscribe(ala), 503
    table = begin(ala, bo)
    local.advance(2 * SECOND)
    take_turn(ala, table)
    local.advance(HOUR)
    assert browser.titles == [TURN, TURN]


def test_subscribing_again_changes_the_language(local, ala, bo, receiver):
    browser = Browser(receiver).subscribe(ala, language="pl")
    again = ala.request(
        "POST", "/me/push-subscriptions", browser.subscription, headers={"Accept-Language": "sv"}
    )
    assert expect(again, 201) == {"id": browser.id}
    begin(ala, bo)
    local.advance()
    assert browser.titles == ["Kraby: din tur"]


@pytest.mark.parametrize("language", ["es", "pl", "sv"])
def test_a_translation_has_the_same_sentences_and_blanks(language):
    def blanks(text):
        return {field for _, field, _, _ in Formatter().parse(text) if field}

    for said in yaml.safe_load(WORDS.read_bytes()).values():
        assert blanks(said[language]) == blanks(said["en"])
