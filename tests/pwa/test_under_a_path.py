"""The app at https://games.example/tableside, behind a real proxy that answers 404 outside that path."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.pwa.steps import expect_my_turn, join, table_id_of, wait_for_worker
from tests.support import Player, api_alone
from tests.support.proxies import Nginx, behind

PATH = "/tableside"


def test_the_app_asks_for_nothing_outside_its_path(devices, tmp_path):
    with behind(Nginx, tmp_path / "data", PATH, api_alone, strip=True) as proxy:
        page = devices.open(None, secure=True, port=proxy.port)
        asked = []
        page.context.on("request", lambda request: asked.append(urlsplit(request.url).path))
        page.goto(PATH)
        page.get_by_role("link", name="Settings").click()
        expect(page).to_have_url(f"{proxy.url}/settings")
        # A page that is still on its way when the worker takes over is left without one.
        wait_for_worker(page)

        bo = Player(proxy.url, "Bo")
        table = bo.host("kraby")
        page.goto(table["join_url"])
        join(page, "Ala")
        assert page.url == f"{proxy.url}/table/{table_id_of(page)}"
        expect(page.get_by_label("Link to this table")).to_have_value(table["join_url"])
        bo.start(table, first_seat=1)
        expect_my_turn(page)

        assert page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == f"{proxy.url}/"
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == manifest["scope"] == manifest["id"] == f"{proxy.url}/"

        assert any(path.startswith(f"{PATH}/assets/art-") for path in asked)
        assert [path for path in asked if not path.startswith(PATH)] == []

        proxy.stop()
        page.goto(f"{PATH}/rules/victory")
        expect(page.get_by_role("listitem").first).to_be_visible()
        page.close()
    devices.expect_errors("net::ERR_")
