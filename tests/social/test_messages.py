import json

import pytest

from tableside.store import rates
from tableside.store.transaction import transaction
from tableside.talk import messages
from tableside.talk.routes import MESSAGES
from tests.support import expect, refused


@pytest.fixture
def table(people):
    ala, bo, _ = people
    return ala.start(ala.host("kraby", guests=[bo], pace="async"))


def say(player, table, text=None, **body):
    return player.post(f"/tables/{table['id']}/messages", {"text": text} if text is not None else body)


def heard(player, table):
    page = expect(player.get(f"/tables/{table['id']}/messages"))
    return [(message["seat"], message["text"] or message["reaction"]) for message in page["messages"]]


def fed(player, table, **query):
    news = expect(player.get(f"/tables/{table['id']}/feed", **query))
    return [
        item["message"]["text"] or item["message"]["reaction"]
        for item in news["items"]
        if item["type"] == "message"
    ], news["cursor"]


def unread(player):
    return [summary["unread"] for summary in expect(player.get("/me/tables"))["tables"]]


def test_text_reaches_those_seated_and_reactions_everybody_and_neither_the_log(local, people, table):
    ala, bo, cy = people
    text = "<b>Hej</b> =1+1\n👋"
    sent = expect(say(ala, table, text), 201)
    assert (sent["seat"], sent["text"], sent["reaction"]) == (0, text, None)
    expect(say(bo, table, reaction="wave"), 201)
    assert heard(bo, table) == [(0, text), (1, "wave")]
    assert fed(bo, table)[0] == [text, "wave"]
    for watcher in (cy, local.player()):
        assert (heard(watcher, table), fed(watcher, table)[0]) == ([(1, "wave")], ["wave"])
    refused(say(cy, table, "Me too"), 403, "not_seated")
    assert ala.look(table)["version"] == table["version"]
    expect(ala.post(f"/tables/{table['id']}/resign"))
    assert "Hej" not in json.dumps(expect(ala.get(f"/tables/{table['id']}/record")))


def test_a_feed_goes_on_from_its_cursor_and_pages_miss_nothing(people, table, monkeypatch):
    ala, bo, _ = people
    expect(say(ala, table, "0"), 201)
    _, cursor = fed(bo, table)
    texts = [str(number) for number in range(1, 6)]
    for text in texts:
        expect(say(ala, table, text), 201)
    monkeypatch.setattr(messages, "MESSAGES_A_PAGE", 4)
    assert fed(bo, table, cursor=cursor)[0] == texts
    first = expect(bo.get(f"/tables/{table['id']}/messages"))
    assert unread(bo) == [6]
    last = expect(bo.get(f"/tables/{table['id']}/messages", cursor=first["next"]))
    assert ([message["text"] for message in first["messages"] + last["messages"]], last["next"]) == (
        ["0", *texts],
        None,
    )
    assert unread(bo) == [0]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": ""},
        {"text": " \u200b"},
        {"text": "x" * 501},
        {"reaction": "boo"},
        {"text": "Hi", "reaction": "wave"},
    ],
    ids=lambda body: ascii(body)[:30],
)
def test_a_message_is_one_text_or_one_reaction(people, table, body):
    refused(people[0].post(f"/tables/{table['id']}/messages", body), 422, "invalid_request")


def test_texts_are_unread_until_read_unless_muted(people, table):
    ala, bo, _ = people
    expect(say(ala, table, "One"), 201)
    expect(say(ala, table, reaction="wow"), 201)
    assert (unread(ala), unread(bo)) == ([0], [1])
    [inbox] = [item for item in expect(bo.get("/me/feed"))["items"] if item["type"] == "inbox"]
    assert inbox["unread"] == {table["id"]: 1}
    for muted, count in ((True, 0), (False, 1)):
        expect(bo.request("PATCH", f"/tables/{table['id']}/messages", {"muted": muted}), 204)
        assert unread(bo) == [count]
    heard(bo, table)
    assert unread(bo) == [0]


def test_a_blocked_players_messages_do_not_arrive(people, table):
    ala, bo, _ = people
    expect(say(ala, table, "Hi"), 201)
    expect(bo.post("/me/blocks", {"player": ala.id}), 204)
    expect(say(ala, table, "Hello?"), 201)
    assert (unread(bo), heard(bo, table), unread(bo)) == ([0], [], [0])
    assert heard(ala, table) == [(0, "Hi"), (0, "Hello?")]


def test_nor_do_those_of_a_blocked_players_guest(local, people):
    ala, bo, _ = people
    kit = local.player(token=expect(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    table = ala.host("kraby", guests=[bo, kit])
    expect(say(kit, table, "Hi"), 201)
    assert heard(bo, table) == [(2, "Hi")]
    expect(bo.post("/me/blocks", {"player": ala.id}), 204)
    assert heard(bo, table) == []
    lu = local.player(token=expect(bo.post("/me/guests", {"name": "Lu"}), 201)["token"])
    expect(lu.post(f"/tables/{table['id']}/seats"), 201)
    assert heard(lu, table) == [], "a guest reads on the phone of the one who has blocked"


def test_messages_are_erased_with_their_writer(local, people, table):
    ala, bo, _ = people
    expect(say(ala, table, "A secret of mine"), 201)
    expect(ala.delete("/me"), 204)
    assert (unread(bo), heard(bo, table)) == ([0], [])
    assert all(
        b"A secret of mine" not in path.read_bytes()
        for path in local.data_dir.glob("tableside.db*")
        if path.is_file()
    )


def test_a_reader_deleted_before_the_messages_are_marked_as_read_is_refused(people, table, monkeypatch):
    ala, bo, _ = people
    expect(say(ala, table, "Still there?"), 201)

    def after_the_deletion(*args):
        expect(bo.delete("/me"), 204)
        return transaction(*args)

    monkeypatch.setattr("tableside.talk.routes.transaction", after_the_deletion)
    assert expect(bo.get(f"/tables/{table['id']}/messages"), 401)["code"] == "bad_token"


def test_a_message_follows_its_writer_when_the_lobby_is_renumbered(people):
    ala, bo, cy = people
    table = ala.host("kraby", guests=[bo, cy])
    for player in (bo, cy):
        expect(say(player, table, player.name), 201)
    expect(bo.delete(f"/tables/{table['id']}/seats/1"))
    assert (heard(ala, table), heard(bo, table)) == ([(None, "Bo"), (1, "Cy")], [])


def test_messages_are_limited_in_rate_and_in_number(local, people, table, monkeypatch):
    ala, bo, _ = people
    for _ in range(MESSAGES.most):
        expect(say(ala, table, reaction="clap"), 201)
    refused(say(ala, table, "More"), 429, "rate_limited")
    expect(say(bo, table, "Enough"), 201)
    local.advance(rates.WINDOW)
    monkeypatch.setattr(messages, "MOST_A_PLAYER", MESSAGES.most)
    refused(say(ala, table, "More"), 409, "too_many_messages")


def test_somebody_who_writes_in_a_lobby_and_leaves_can_be_blocked_from_there(people):
    ala, bo, cy = people
    lobby = ala.host("kraby", guests=[bo])
    expect(say(bo, lobby, reaction="laugh"), 201)
    expect(bo.delete(f"/tables/{lobby['id']}/seats/1"))
    pages = (expect(reader.get(f"/tables/{lobby['id']}/messages")) for reader in (ala, cy))
    assert [page["messages"][0]["player"] for page in pages] == [bo.id, None]


def test_no_count_is_left_of_texts_that_can_no_longer_be_read(people):
    ala, bo, _ = people
    lobby = ala.host("kraby", guests=[bo])
    expect(say(ala, lobby, "Ready?"), 201)
    expect(bo.delete(f"/tables/{lobby['id']}/seats/1"))
    assert "inbox" not in {item["type"] for item in expect(bo.get("/me/feed"))["items"]}
