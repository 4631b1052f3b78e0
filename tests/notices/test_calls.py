"""A live challenge calls those who are not there, and waits for them."""

import pytest

from tableside.core.clock import HOUR, SECOND
from tests.feeds.following import Asking, feed_of
from tests.notices.receiver import Browser
from tests.rooms.club import Club
from tests.support import expect, refused

CALL = "Kraby: the others are waiting for you"


def challenge(sender, *others, **options):
    Club([sender, *others])
    table = sender.host("kraby", start_when_answered=True, **options)
    for other in others:
        expect(sender.post(f"/tables/{table['id']}/invitations", {"player": other.id}), 201)
    return table


def accept(player, table):
    return expect(player.post(f"/tables/{table['id']}/seats"), 201)


@pytest.mark.parametrize("impatient", [False, True])
def test_it_calls_its_sender_and_starts_when_they_are_back(local, ala, bo, receiver, impatient):
    browser, table = Browser(receiver).subscribe(ala), challenge(ala, bo)
    local.advance(HOUR)
    lobby, feed = accept(bo, table), Asking(bo, feed_of(table))
    assert (lobby["status"], lobby["awaited"], lobby["you_may"]) == ("lobby", [0], [])
    refused(bo.post(f"/tables/{table['id']}/start"), 403, "not_host")
    [at_home] = Asking(ala, "/me/feed").news("table")
    local.advance(60 * SECOND)
    assert at_home["table"]["awaited"] == feed.news("table")[0]["table"]["awaited"] == [0]
    assert [(each["title"], each["url"]) for each in browser.notices] == [(CALL, f"/table/{table['id']}")]

    assert ala.look(table)["awaited"] == []
    if impatient:
        ala.start(table)
    local.advance(2 * SECOND)
    assert bo.look(table)["status"] == "playing"


def test_it_waits_too_for_somebody_who_accepted_and_then_went(local, ala, bo, receiver):
    cy = local.player("Cy")
    table = challenge(ala, bo, cy)
    accept(bo, table)
    browser = Browser(receiver).subscribe(bo)
    local.advance(HOUR)
    ala.look(table)
    assert accept(cy, table)["awaited"] == [1]
    local.advance(10 * SECOND)
    assert (ala.look(table)["status"], [each["title"] for each in browser.notices]) == ("lobby", [CALL])
    bo.look(table)
    local.advance(2 * SECOND)
    assert ala.look(table)["status"] == "playing"


def test_one_by_turns_waits_for_nobody(local, ala, bo):
    table = challenge(ala, bo, pace="async")
    local.advance(HOUR)
    assert accept(bo, table)["status"] == "playing"
