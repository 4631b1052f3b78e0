import pytest

from tableside.core.clock import MINUTE
from tableside.notifications.subscriptions import MOST_OF_A_KIND
from tests.notices.receiver import Browser, Hook
from tests.notices.turns import begin
from tests.support import expect, refused


def test_a_webhook_is_made_listed_and_deleted(local, ala, bo, receiver):
    hook = Hook(receiver, ala)
    assert hook.listed["url"] == hook.url
    assert "secret" not in hook.listed
    assert expect(bo.get("/me/webhooks")) == {"webhooks": []}
    refused(bo.delete(f"/me/webhooks/{hook.id}"), 404, "not_found")
    refused(ala.delete(f"/me/push-subscriptions/{hook.id}"), 404, "not_found")

    begin(ala, bo)
    expect(ala.delete(f"/me/webhooks/{hook.id}"), 204)
    local.advance(MINUTE)
    assert expect(ala.get("/me/webhooks")) == {"webhooks": []}
    assert receiver.received == []


def test_a_repeat_gets_the_first_webhook_and_its_secret(ala, receiver):
    first, again = (expect(ala.post("/me/webhooks", {"url": receiver.url}, key="k"), 201) for _ in range(2))
    assert first == again
    assert len(expect(ala.get("/me/webhooks"))["webhooks"]) == 1


def test_webhooks_are_limited(ala, receiver):
    for _ in range(MOST_OF_A_KIND):
        Hook(receiver, ala)
    refused(ala.post("/me/webhooks", {"url": receiver.url}), 409, "too_many_webhooks")


def test_the_stalest_browser_makes_way(local, ala, bo, receiver):
    browsers = []
    for _ in range(MOST_OF_A_KIND + 1):
        browsers.append(Browser(receiver).subscribe(bo))
        local.advance(1)
    ala.start(ala.host("kraby", guests=[bo], pace="async"), first_seat=1)
    local.advance()
    assert [len(browser.notices) for browser in browsers] == [0] + [1] * MOST_OF_A_KIND


def test_a_private_address_is_refused_by_default(guarded, receiver):
    cy = guarded.player("Cy")
    webhook = refused(cy.post("/me/webhooks", {"url": receiver.url}), 422, "invalid_request")
    push = refused(cy.post("/me/push-subscriptions", Browser(receiver).subscription), 422, "invalid_request")
    assert webhook["errors"]["url"] == push["errors"]["endpoint"] == ["Must be a public address."]


def test_a_name_that_turns_private_later_is_not_called(guarded, receiver, dns):
    cy, di = guarded.players("Cy", "Di")
    expect(cy.post("/me/webhooks", {"url": f"http://bot.example:{receiver.port}/"}), 201)
    dns["bot.example"] = ["127.0.0.1"]
    begin(cy, di)
    guarded.advance(MINUTE)
    assert receiver.received == []
    assert expect(cy.get("/me/webhooks"))["webhooks"][0]["failing_since"]


def test_a_push_service_must_use_https(guarded, receiver):
    subscription = Browser(receiver).subscription | {"endpoint": "http://push.example/1"}
    problem = refused(
        guarded.player("Cy").post("/me/push-subscriptions", subscription), 422, "invalid_request"
    )
    assert problem["errors"] == {"endpoint": ["Must start with https://."]}


@pytest.mark.parametrize("key", [{"p256dh": "B" + "A" * 86}, {"p256dh": "short"}, {"auth": "!" * 22}])
def test_unusable_keys_are_refused(ala, receiver, key):
    subscription = Browser(receiver).subscription
    subscription["keys"] |= key
    problem = refused(ala.post("/me/push-subscriptions", subscription), 422, "invalid_request")
    assert list(problem["errors"]) == [f"keys.{name}" for name in key]


def test_a_device_that_is_signed_out_hears_no_more(local, ala, bo, receiver):
    code = expect(ala.post("/me/transfers"), 201)["code"]
    lost_phone = local.player(token=expect(local.player().post("/transfers", {"code": code}), 201)["token"])
    kept, lost = Browser(receiver).subscribe(ala), Browser(receiver).subscribe(lost_phone)
    hook = Hook(receiver, lost_phone)
    bo.start(bo.host("kraby", guests=[ala], pace="async"), first_seat=1)

    expect(ala.delete("/me/other-devices"), 204)
    local.advance()
    assert (len(kept.received), len(lost.received), len(hook.received)) == (1, 0, 0)


def test_a_deleted_player_leaves_no_address_and_no_name_behind(local, bo, receiver):
    leaver = local.player("Zbigniew")
    gone, staying = Browser(receiver).subscribe(leaver), Browser(receiver).subscribe(bo)
    leaver.start(leaver.host("kraby", guests=[bo], pace="async"), first_seat=1)

    expect(leaver.delete("/me"), 204)
    stored = b"".join(path.read_bytes() for path in local.data_dir.glob("tableside.db*") if path.is_file())
    assert staying.url.encode() in stored
    assert gone.url.encode() not in stored
    assert b"Zbigniew" not in stored
    local.advance()
    assert [notice["body"] for notice in staying.notices] == ["At the table: \u2068Bo\u2069"]
