from tableside.core.clock import HOUR
from tests.notices.receiver import Browser, Hook
from tests.notices.turns import begin, take_turn
from tests.rooms.club import Club, patch
from tests.support import expect, refused

ALA = "\u2068Ala\u2069"


def titles(local, browser):
    local.advance()
    return [notice["title"] for notice in browser.notices]


def test_messages_are_pushed_once_until_they_are_read_and_never_with_their_text(local, ala, bo, receiver):
    browser, table = Browser(receiver).subscribe(bo), begin(ala, bo)
    path = f"/tables/{table['id']}/messages"
    for text in ("One", "Two"):
        expect(ala.post(path, {"text": text}), 201)
    assert titles(local, browser) == [f"Kraby: a message from {ALA}"]
    expect(bo.get(path))
    expect(ala.post(path, {"text": "Three"}), 201)
    expect(bo.get(path))
    expect(bo.request("PATCH", path, {"muted": True}), 204)
    expect(ala.post(path, {"text": "Four"}), 201)
    assert len(titles(local, browser)) == 2
    assert "One" not in str(browser.notices)


def test_a_turn_takes_one_nudge_in_twelve_hours(local, ala, bo, receiver):
    table = take_turn(ala, begin(ala, bo))
    browser, nudge = Browser(receiver).subscribe(bo), f"/tables/{table['id']}/nudge"
    refused(bo.post(nudge), 409, "nobody_to_nudge")
    expect(ala.post(nudge), 204)
    local.advance(12 * HOUR - 1)
    refused(ala.post(nudge), 429, "rate_limited")
    local.advance(1)
    expect(ala.post(nudge), 204)
    assert titles(local, browser) == [f"Kraby: {ALA} is waiting for your move"] * 2
    take_turn(bo, table)
    expect(bo.post(nudge), 204)


def test_a_takeback_and_a_challenge_are_pushed(local, ala, bo, receiver):
    table = take_turn(ala, begin(ala, bo, "victory", takebacks=True))
    browser = Browser(receiver).subscribe(bo)
    expect(ala.post(f"/tables/{table['id']}/takeback"))
    local.advance()
    expect(ala.post(f"/tables/{table['id']}/resign"))
    local.advance()
    expect(ala.post(f"/tables/{ala.host('horses')['id']}/invitations", {"player": bo.id}), 201)
    assert titles(local, browser) == [
        f"Victory: {ALA} asks to take a move back",
        "Victory: you won!",
        f"{ALA} challenges you to Horses",
    ]


def test_a_webhook_gets_the_types_that_it_names_and_by_default_the_first_two(local, ala, bo, receiver):
    plain, every_change = Hook(receiver, bo), Hook(receiver, bo, types=["table.changed"])
    others = Hook(
        receiver, bo, types=["invitation.received", "table.started", "table.abandoned", "seat.lost"]
    )
    expect(bo.request("PATCH", "/me", {"program": {"games": ["kraby"], "listed": True}}))
    table = ala.host("kraby")
    path = f"/tables/{table['id']}"
    invitation = expect(ala.post(f"{path}/invitations", {"player": bo.id}), 201)
    for step in (
        lambda: bo.post(f"{path}/seats"),
        lambda: ala.post(f"{path}/start", {"first_seat": 1}),
        lambda: ala.delete(f"{path}/seats/1"),
        lambda: bo.delete(f"{path}/seats/1"),
        lambda: ala.delete(f"{path}/seats/0"),
    ):
        local.advance()
        assert step().ok
    local.advance()
    assert others.types == ["invitation.received", "table.started", "seat.lost", "table.abandoned"]
    assert others.notices[0]["data"]["invitation_id"] == invitation["id"]
    assert plain.types == ["turn.started"]
    assert every_change.notices[-1]["data"]["version"] == ala.look(table)["version"]
    refused(bo.post("/me/webhooks", {"url": receiver.url, "types": ["turn.ended"]}), 422, "invalid_request")


def test_a_seat_in_a_room_is_lost_only_when_somebody_else_takes_it_away(local, ala, bo, receiver):
    club, hook = Club([ala, bo]), Hook(receiver, bo, types=["seat.lost"])
    for asker, types in ((bo, []), (ala, ["seat.lost"])):
        expect(patch(bo, club.member(bo), playing=True))
        club.deal()
        expect(patch(asker, club.member(bo), playing=False))
        local.advance()
        assert hook.types == types
