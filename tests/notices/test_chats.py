"""Notices as sentences: to a player's own chat, and to a room's."""

import json
import re

import pytest

from tableside.core.clock import SECOND
from tableside.core.words import LANGUAGES, load
from tableside.notifications.couriers import chat
from tableside.notifications.wording import Message
from tableside.rooms.chat.wording import WORDS
from tests.access.asking import ask_to_be, make_owner
from tests.notices.receiver import Browser, Chat, Hook
from tests.notices.turns import begin, take_turn
from tests.rooms.club import Club, resign
from tests.support import expect, refused

SERVICES = ("ntfy", "discord", "slack")


@pytest.mark.parametrize("service", SERVICES)
def test_a_chat_gets_a_test_message_and_then_what_a_push_says_with_a_link(local, receiver, ala, bo, service):
    told, browser = Chat(receiver, ala, service, language="pl-PL"), Browser(receiver)
    browser.subscribe(ala, language="pl")
    local.advance()
    assert told.titles == ["To wiadomość próbna z Tableside."]

    table = begin(bo, ala)
    take_turn(bo, table)
    local.advance(2 * SECOND)
    resign(bo, table)
    local.advance(2 * SECOND)
    bo.start(bo.host("kraby", guests=[ala]))
    local.advance(2 * SECOND)

    assert told.titles[1:] == browser.titles == ["Kraby: twój ruch", "Kraby: wygrywasz!"]
    assert told.texts[1].splitlines()[1:] == [
        "Przy stole: Bo, Ala",
        f"{server_of(table)}/table/{table['id']}",
    ]


def server_of(table):
    return table["join_url"].partition("/join/")[0]


def test_each_service_gets_its_own_shape_and_a_name_stays_text(local, receiver, ala):
    name = "@everyone <!channel> **[a](http://b)**"
    ntfy, discord, slack = (Chat(receiver, ala, service) for service in SERVICES)
    local.advance()
    rude = local.player(name)
    table = take_turn(rude, begin(rude, ala))
    local.advance(2 * SECOND)

    link = f"{server_of(table)}/table/{table['id']}"
    assert (name in ntfy.texts[-1], ntfy.received[-1].headers["Click"]) == (True, link)
    assert ntfy.received[-1].headers["Content-Type"] == "text/plain; charset=utf-8"
    assert json.loads(discord.received[-1].body)["allowed_mentions"] == {"parse": []}
    assert r"@everyone \<!channel\> \*\*\[a\](http\://b)\*\*" in discord.texts[-1]
    assert json.loads(slack.received[-1].body)["mrkdwn"] is False
    assert "@everyone &lt;!channel&gt; **[a](http://b)**" in slack.texts[-1]


@pytest.mark.parametrize("letter", ["*", "🐙"])
def test_the_longest_message_is_within_each_services_limit(local, letter):
    message = Message("Kraby", "\n".join([", ".join([letter * 40] * 4)] * 16), "/room/ABCDEF")
    ntfy, discord = (chat.request(service, message, local.settings).body for service in ("ntfy", "discord"))
    assert len(ntfy) <= 4096
    assert ntfy.endswith(b"/room/ABCDEF")
    assert len(json.loads(discord)["content"].encode("utf-16-le")) // 2 <= 2000


def test_a_rate_limit_holds_back_all_that_waits_and_loses_nothing(local, receiver, ala, bo):
    receiver.status, receiver.headers = 429, {"Retry-After": "7.5"}
    told = Chat(receiver, ala, "discord")
    local.advance()
    receiver.status = 204
    take_turn(bo, begin(bo, ala))
    local.advance(7 * SECOND)
    assert len(told.texts) == 1
    local.advance(SECOND)
    assert sorted(told.titles[1:]) == ["Kraby: your turn", "This is a test message from Tableside."]


def test_slack_gets_one_message_a_second_and_no_turn_that_has_passed(local, receiver, ala, bo):
    told = Chat(receiver, ala, "slack")
    local.advance()
    waiting, passed = (take_turn(bo, begin(bo, ala, game)) for game in ("kraby", "victory"))
    local.advance(SECOND - 1)
    assert len(told.texts) == 1
    resign(ala, passed)
    local.advance(3 * SECOND)
    assert [text.rpartition("/")[2] for text in told.texts[1:]] == [waiting["id"]]


def test_a_chat_that_is_gone_is_switched_off_until_it_is_named_again(local, receiver, ala):
    receiver.status = 404
    told = Chat(receiver, ala, "discord")
    local.advance(60 * SECOND)
    assert (len(told.texts), bool(told.listed["disabled_at"])) == (1, True)

    receiver.status = 204
    body = {"url": f" {told.url}\n", "format": "discord", "language": "sv"}
    again = expect(ala.post("/me/webhooks", body), 201)
    local.advance()
    assert (again["id"], again["secret"], told.listed["disabled_at"]) == (told.id, None, None)
    assert told.titles[1:] == ["Det här är ett testmeddelande från Tableside."]


def test_a_guests_turn_goes_to_the_phones_chat(local, receiver, ala, bo):
    kit = local.player(token=expect(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    told = Chat(receiver, ala, "ntfy", types=["turn.started"])
    table = take_turn(bo, begin(bo, kit))
    local.advance()
    resign(bo, table)
    local.advance()
    assert sorted(told.titles) == ["Kraby: Kit's turn", "This is a test message from Tableside."]


def test_a_chat_cannot_ask_for_news_that_has_no_sentence(ala, receiver):
    body = {"url": receiver.url, "format": "slack", "types": ["table.changed"]}
    assert "A chat can be told only of" in ala.post("/me/webhooks", body).text


def test_the_address_guard_holds_for_chats_and_rooms(guarded, receiver):
    ala = guarded.player("Ala")
    for path in ("/me/webhooks", f"{Club([ala]).path}/webhooks"):
        assert ala.post(path, {"url": receiver.url, "format": "ntfy"}).status_code == 422
    guarded.advance()
    assert receiver.received == []


def test_a_player_is_told_when_an_owner_signs_a_device_in_as_them(local, receiver, ala, bo):
    club = Club([bo, ala])
    make_owner(local, bo)
    told, browser, program = (
        Chat(receiver, ala, "ntfy"),
        Browser(receiver).subscribe(ala),
        Hook(receiver, ala),
    )
    local.advance(600 * SECOND)
    expect(bo.post(f"/sign-in-requests/{ask_to_be(local.player(), club.id, 'Ala')['id']}/approve"), 204)
    local.advance()
    assert told.titles[1:] == browser.titles == ["Another device has been signed in as you."]
    assert program.notices == []


def test_a_league_posts_its_rounds_turns_and_results(local, receiver):
    club = Club(local.players("Ala", "Bo"))
    told = Chat(receiver, club.host, "discord", at=club.path)
    local.advance()
    club.open_series(games=["kraby", "kraby"], options={"pace": "async"})
    local.advance()
    [table] = club.round["tables"]
    first, second = (club.people[each] for each in table["players"])
    take_turn(first, table)
    local.advance()
    assert sorted(told.titles) == [
        *sorted(f"Thursdays · Kraby: {each.name}'s turn" for each in (first, second)),
        "Thursdays · Kraby: round 1 has begun",
        "Thursdays · Tableside will post this room's games here.",
    ]

    take_turn(second, table)
    resign(second, table)
    local.advance()
    [result] = [text for text in told.texts if "won" in text]
    assert result.splitlines()[:3] == [
        f"Thursdays · Kraby: {first.name} won!",
        f"At the table: {first.name}, {second.name}",
        f"Standings: 1. {first.name} 10, 2. {second.name} 0",
    ]
    assert "Thursdays · Kraby: round 2 has begun" in told.titles


def test_a_live_round_is_posted_once_with_no_turns_and_its_last_result_has_the_standings(local, receiver):
    club = Club(local.players(*"ABCDEF"))
    told = Chat(receiver, club.host, "ntfy", at=club.path)
    program = Hook(receiver, club.host, at=club.path)
    tables = club.play("kraby")
    local.advance()

    [opening] = [text for text in told.texts if "round 1" in text]
    assert sorted(re.findall(r"\b[A-F]\b", "\n".join(opening.splitlines()[1:-1]))) == list("ABCDEF")
    assert (len(tables), len(told.texts)) == (2, 4)
    assert sum("Standings" in text for text in told.texts) == 1
    assert sorted(program.types) == ["round.started", "table.finished", "table.finished"]
    assert {notice["data"]["room_id"] for notice in program.notices} == {club.id}
    assert expect(club.host.get("/me/webhooks"))["webhooks"] == []


def test_only_hosts_see_or_change_a_rooms_webhooks_even_while_they_are_away(local, receiver, ala, bo):
    club = Club([ala, bo])
    told, path = Chat(receiver, ala, "slack", at=club.path), f"{club.path}/webhooks"
    local.advance(3600 * SECOND)
    refused(bo.get(path), 403, "not_host")
    refused(bo.post(path, {"url": receiver.url}), 403, "not_host")
    refused(bo.delete(f"{path}/{told.id}"), 403, "not_host")
    refused(bo.delete(f"{Club([bo]).path}/webhooks/{told.id}"), 404, "not_found")
    assert told.url not in bo.get(club.path).text

    expect(ala.delete(f"{path}/{told.id}"), 204)
    assert expect(ala.get(path))["webhooks"] == []


def test_a_host_who_has_left_hears_no_more_of_the_room(local, receiver, ala, bo):
    club = Club([ala, bo, local.player("Cy")])
    told = Chat(receiver, ala, "ntfy", at=club.path)
    local.advance()
    expect(ala.delete(club.member(ala)))
    club.host = bo
    club.play("kraby")
    local.advance()
    assert (len(told.texts), expect(bo.get(f"{club.path}/webhooks"))["webhooks"]) == (1, [])


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_room_speaks_every_language(language):
    english, other = load(WORDS, "en"), load(WORDS, language)
    for key, sentence in english.items():
        assert other[key] != sentence
        assert sorted(re.findall(r"{\w+}", other[key])) == sorted(re.findall(r"{\w+}", sentence))
