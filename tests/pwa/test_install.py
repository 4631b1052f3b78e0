import re

import requests
from playwright.sync_api import expect

from tests.pwa.devices import whole_chromium
from tests.pwa.steps import stored, wait_for_worker

FIRST_LOAD_BYTES = 100_000
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)


def test_chromium_finds_no_installability_error(chromium, server, tmp_path):
    # Chromium installs nothing from the private contexts that the other tests use.
    profile = chromium.launch_persistent_context(tmp_path, **whole_chromium())
    try:
        page = profile.new_page()
        page.goto(server.url)
        wait_for_worker(page)
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    finally:
        profile.close()


def test_the_install_offer_fits_the_device(devices):
    on_https = devices.open(secure=True, service_workers="block")
    expect(on_https.get_by_role("button", name="Install the app")).to_be_visible()
    expect(devices.open(user_agent=IPHONE).get_by_text("Add to Home Screen")).to_be_visible()
    on_lan = devices.open("/settings")
    expect(on_lan.get_by_text("Installing needs HTTPS.")).to_be_visible()
    expect(on_lan.get_by_text("Notifications need HTTPS.")).to_be_visible()


def test_the_app_on_an_iphones_home_screen_is_not_asked_to_install_itself(devices):
    page = devices.open(None, secure=True, service_workers="block", user_agent=IPHONE)
    page.add_init_script("navigator.standalone = true; delete Navigator.prototype.vibrate")
    page.goto("/settings")
    expect(page.get_by_label("Notify me")).to_be_visible()
    expect(page.get_by_text("Add to Home Screen")).to_be_hidden()
    expect(page.get_by_label("Vibration")).to_be_hidden()


def test_the_first_load_is_small_and_holds_no_game(devices):
    page = devices.open()
    expect(page.get_by_role("article")).to_have_count(3)
    page.wait_for_load_state("networkidle")
    sizes = dict(page.evaluate("performance.getEntries().map((entry) => [entry.name, entry.transferSize])"))
    assert 10_000 < sum(size or 0 for size in sizes.values()) <= FIRST_LOAD_BYTES
    assert [url for url in sizes if re.search("horses|kraby|victory", url)] == []
    page.goto("/rules/kraby")
    expect(page.get_by_role("listitem").first).to_be_visible()
    assert "/assets/kraby-" in page.evaluate("performance.getEntries().map((entry) => entry.name).join()")


def test_a_missing_script_is_a_404_with_or_without_the_worker(devices, server):
    assert requests.get(f"{server.url}/games/gone.js", timeout=10).status_code == 404
    page = devices.open(secure=True)
    wait_for_worker(page)
    assert page.evaluate("fetch('/games/gone.js').then((answer) => answer.status)") == 404
    devices.expect_errors("404")


def test_a_link_with_the_end_of_its_sentence_opens_and_a_wrong_address_is_explained(devices, ala):
    table = ala.host("kraby")
    page = devices.open(None)
    for link in (f"/join/{table['code']}.", f"/table/{table['id']})."):
        page.goto(link)
        expect(page.get_by_label("Your name")).to_be_visible()
        assert page.url.endswith(f"/table/{table['id']}")
    assert page.goto("/jion/ABCDE").status == 404
    expect(page.get_by_role("alert")).to_have_text("There is no page at this address.")
    devices.expect_errors("404")


def test_stored_data_of_other_releases_is_opened_and_kept(devices):
    page = devices.open("/settings")
    page.evaluate(
        "localStorage.tableside = JSON.stringify({ format: 2, novelty: 7, settings: { sound: false } })"
    )
    page.reload()
    expect(page.get_by_label("Sound")).not_to_be_checked()
    page.get_by_label("Vibration").uncheck()
    assert (stored(page)["format"], stored(page)["novelty"]) == (2, 7)

    page.evaluate("localStorage.tableside = 'not JSON'")
    page.reload()
    expect(page.get_by_label("Sound")).to_be_checked()
