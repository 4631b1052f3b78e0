"""Chromium's push service is out of reach, so the subscription and the delivery are played here."""

import base64
import json
import os

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from tests.pwa.devices import whole_chromium
from tests.pwa.steps import caught_up, stored, until, wait_for_worker
from tests.pwa.tables import Api
from tests.support import api_alone

# Like a browser's, it outlives a reload, and refuses a second subscription under another key.
STAND_IN_PUSH_SERVICE = """
    const subscription = () => localStorage.serverKey ? {
        options: { applicationServerKey: Uint8Array.from(localStorage.serverKey.split(",")).buffer },
        toJSON: () => (%s),
        unsubscribe: async () => localStorage.removeItem("serverKey"),
    } : null;
    PushManager.prototype.getSubscription = async () => subscription();
    PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
        if (subscription() && localStorage.serverKey !== key.join()) throw new Error("Another key");
        localStorage.serverKey = key.join();
        return subscription();
    };
"""
# Chromium can forget a notification if the list is asked for while it is being put up.
COUNT_SHOWN = """() => {
    const show = registration.showNotification.bind(registration);
    self.shown = 0;
    registration.showNotification = (...given) => show(...given).then(() => self.shown++);
}"""
SHOWN_NOTICES = """async () => {
    const notices = await (await navigator.serviceWorker.ready).getNotifications();
    return notices.map(({ title, body, data }) => ({ title, body, url: data.url }));
}"""


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def browser_subscription(endpoint):
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": encoded(point), "auth": encoded(os.urandom(16))}
    return {"endpoint": endpoint, "expirationTime": None, "keys": keys}


def key_in_use(page):
    return encoded(bytes(map(int, page.evaluate("localStorage.serverKey").split(","))))


@pytest.fixture(scope="module")
def browser(chromium):
    with chromium.launch(**whole_chromium()) as browser:
        yield browser


@pytest.fixture
def lenient_server(tmp_path):
    """One that takes a push address on 127.0.0.1."""
    with api_alone(tmp_path / "data", env={"TABLESIDE_ALLOW_PRIVATE_WEBHOOKS": "on"}) as server:
        yield server


@pytest.fixture
def api(lenient_server):
    return Api(lenient_server)


@pytest.fixture
def page(lenient_server, devices, api):
    """The settings, in Swedish."""
    device = {"secure": True, "port": lenient_server.port, "locale": "sv", "permissions": ["notifications"]}
    page = devices.open(None, player=api.player("Ala"), **device)
    page.add_init_script(STAND_IN_PUSH_SERVICE % json.dumps(browser_subscription(f"{api.url}/push")))
    page.goto("/settings")
    caught_up(page)
    return page


def test_the_switch_subscribes_follows_the_servers_key_and_unsubscribes(api, page):
    with page.expect_response("**/push-subscriptions") as subscribed:
        page.get_by_label("Avisera mig").check()
    assert subscribed.value.status == 201
    assert subscribed.value.request.post_data_json["language"] == "sv"
    assert key_in_use(page) == api.get("/push-key")["public_key"]

    until(page, lambda: stored(page).get("push"))
    page.evaluate("localStorage.serverKey = '4,1,2,3'")
    with page.expect_response("**/push-subscriptions"):
        page.reload()
    assert key_in_use(page) == api.get("/push-key")["public_key"]

    until(page, lambda: stored(page).get("push"))
    with page.expect_response("**/push-subscriptions"):
        page.reload()
    expect(page.get_by_label("Avisera mig")).to_be_checked()
    with page.expect_response("**/push-subscriptions/*") as unsubscribed:
        page.get_by_label("Avisera mig").uncheck()
    assert unsubscribed.value.status == 204


def test_switching_off_ends_a_renewal_that_would_switch_it_on_again(page):
    page.get_by_label("Avisera mig").check()
    until(page, lambda: stored(page).get("push"))
    held = []
    page.route("**/push-key", lambda route: held.append(route))
    page.reload()
    until(page, lambda: held)
    page.get_by_label("Avisera mig").uncheck()
    until(page, lambda: stored(page)["push"] is None)
    for route in held:
        route.continue_()
    assert [route.request for route in held if route.request.response()] == []


def test_every_push_shows_a_notification(devices, server):
    page = devices.open(secure=True, permissions=["notifications"])
    wait_for_worker(page)
    tools = page.context.new_cdp_session(page)
    registrations = []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    tools.send("ServiceWorker.enable")
    target = {"origin": server.url, "registrationId": until(page, lambda: registrations)[0]["registrationId"]}
    [worker] = until(page, lambda: page.context.service_workers)
    worker.evaluate(COUNT_SHOWN)

    notice = {"title": "Your turn", "body": "Kraby is waiting.", "url": "/table/abc"}
    tools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(notice | {"tag": "abc"})})
    tools.send("ServiceWorker.deliverPushMessage", target | {"data": "unreadable"})

    until(page, lambda: worker.evaluate("shown") == 2)
    shown = sorted(page.evaluate(SHOWN_NOTICES), key=lambda each: each["title"])
    assert shown == [{"title": "Tableside", "body": "", "url": "/"}, notice]
