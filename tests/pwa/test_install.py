import re
import shutil

import requests
from playwright.sync_api import expect

from tests.pwa.devices import ROOT, whole_chromium
from tests.pwa.steps import expect_my_turn, press, stored, until
from tests.pwa.tables import Api
from tests.support import api_alone

FIRST_LOAD_BYTES = 100_000
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)


def wait_for_worker(page):
    until(page, lambda: page.evaluate("navigator.serviceWorker.controller !== null"))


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
    of_games = {found[1] for url in sizes if (found := re.search(r"/games/(?!shared|avatars)\w+/(.+)", url))}
    assert of_games == {"about/index.js", "cover.svg"}


def test_a_missing_script_is_a_404_with_or_without_the_worker(devices, server):
    assert requests.get(f"{server.url}/games/gone.js", timeout=10).status_code == 404
    page = devices.open(secure=True)
    wait_for_worker(page)
    assert page.evaluate("fetch('/games/gone.js').then((answer) => answer.status)") == 404
    devices.expect_errors("404")


def test_a_release_opens_offline_and_the_next_takes_over_after_one_prompt(devices, tmp_path):
    release = shutil.copytree(ROOT / "pwa", tmp_path / "pwa")
    with api_alone(tmp_path / "data", env={"TABLESIDE_PWA_DIR": str(release)}) as server:
        api = Api(server)
        ala = api.player("Ala")
        table_id = api.started("victory", [ala, api.player("Bo")])
        page = devices.open(player=ala, secure=True, port=server.port)
        wait_for_worker(page)
        page.evaluate("fetch('/api/v1/games').then((answer) => answer.json())")
        other_tab = page.context.new_page()
        page.goto(f"/table/{table_id}")
        expect_my_turn(page)

        server.stop()
        other_tab.goto("/")
        expect(other_tab.get_by_role("article")).to_have_count(3)
        for game in ["horses", "kraby", "victory"]:
            other_tab.goto(f"/rules/{game}")
            expect(other_tab.get_by_role("listitem").first).to_be_visible()
        assert other_tab.evaluate("fetch('/api/v1/games').then(() => 'answered', () => 'failed')") == "failed"
        other_tab.close()

        english = release / "table/locales/en.js"
        english.write_text(english.read_text("utf-8").replace('"Menu"', '"More"'), "utf-8")
        server.start()
        press(page, "Update")
        expect(page.get_by_role("button", name="More")).to_be_visible()
        expect_my_turn(page)
        expect(page.get_by_text("A new version is ready.")).to_be_hidden()
        assert len(page.evaluate("caches.keys()")) == 1
        page.close()
    devices.expect_errors("net::ERR_")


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
