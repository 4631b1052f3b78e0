import shutil

import pytest
from playwright.sync_api import expect

from tests.pwa.network import Relay, api_requests, ends, hide, is_stream, slow_down
from tests.pwa.steps import caught_up, expect_my_turn, move_by_touch, press, until
from tests.pwa.tables import Api
from tests.support import api_alone, command, proxies


@pytest.fixture
def table_id(api, ala, bo):
    """Ala is to play."""
    return api.started("victory", [ala, bo])


def open_streaming(devices, table_id, player, **options):
    page = devices.open(None, player=player, **options)
    with page.expect_response(lambda response: is_stream(response.request)):
        page.goto(f"/table/{table_id}")
    expect(page.locator(".prompt")).not_to_be_empty()
    caught_up(page)
    return page


def test_a_move_is_one_request_and_hearing_of_one_is_none(devices, api, ala, bo, table_id):
    mover, other = (open_streaming(devices, table_id, player) for player in (ala, bo))
    moving, hearing = api_requests(mover), api_requests(other)
    move_by_touch(mover, "victory")
    expect_my_turn(other)
    expect(mover.locator(".prompt")).to_contain_text("Bo")
    assert (ends(moving), ends(hearing)) == (["moves"], [])


@pytest.mark.parametrize("kind", [proxies.Caddy, proxies.Nginx])
def test_an_idle_phone_keeps_one_long_stream_open_through_a_proxy(
    devices, server, api, ala, bo, table_id, kind
):
    with kind(server) as proxy:
        page = devices.open(None, player=bo, port=proxy.port, secure=True, service_workers="block")
        chunks = []
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        with page.expect_response(lambda response: is_stream(response.request)) as stream:
            page.goto(f"/table/{table_id}")
        expect(page.locator(".prompt")).to_contain_text("Ala")
        made = api_requests(page)
        session.on("Network.dataReceived", lambda event: chunks.append(event["timestamp"]))

        until(page, lambda: chunks and chunks[-1] - chunks[0] > 2.5)
        api.move(ala, table_id)
        expect_my_turn(page)
        assert "wait=300&ping=3" in stream.value.url
        assert ends(made) == []
        page.close()


def test_behind_a_proxy_that_holds_streams_back_the_app_asks_plainly(devices, server, api, ala, bo, table_id):
    class Nginx(proxies.Nginx):
        """It speaks HTTP/1.0 to the server, and buffers a stream though the server asks it not to."""

        def _documented(self, language):
            site = super()._documented(language).replace("proxy_http_version 1.1", "proxy_http_version 1.0")
            return "proxy_ignore_headers X-Accel-Buffering;\n" + site

    with Nginx(server) as proxy:
        page = devices.open(None, player=bo, port=proxy.port, secure=True, service_workers="block")
        with page.expect_request(lambda request: request.url.endswith("wait=30")):
            page.goto(f"/table/{table_id}")
        made = api_requests(page)
        api.move(ala, table_id)
        move_by_touch(page, "victory")
        until(page, lambda: api.events(table_id, "trick_won"))
        assert not any(map(is_stream, made))
        page.close()


def test_a_link_that_goes_silent_is_noticed_and_recovered_from(devices, server, api, ala, bo, table_id):
    with Relay(server.port) as relay:
        page = open_streaming(devices, table_id, bo, port=relay.port)
        relay.silent = True
        api.move(ala, table_id)
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        with page.expect_request(is_stream):
            relay.silent = False
        expect_my_turn(page)
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        page.close()


def test_a_table_takes_few_files_and_leaves_none_to_hang_on_a_dying_link(devices, bo, table_id):
    """The browser never gives up on a file, and six that hang would leave no connection for the probes."""
    page = devices.open(None, player=bo)
    asked = []
    page.on("request", lambda request: asked.append(request))
    page.goto(f"/table/{table_id}")
    caught_up(page)
    scripts = [index for index, request in enumerate(asked) if request.resource_type == "script"]
    [catching_up] = [index for index, request in enumerate(asked) if request.url.endswith("/me")]
    assert len(scripts) <= 10
    assert max(scripts) < catching_up


def test_on_a_slow_link_a_move_is_sent_once_and_probes_leave_it_room(devices, api, ala, table_id):
    page = open_streaming(devices, table_id, ala)
    probes, most = set(), []
    page.on(
        "request",
        lambda request: "healthz" in request.url and (probes.add(request), most.append(len(probes))),
    )
    page.on("requestfinished", probes.discard)
    page.on("requestfailed", probes.discard)
    slow_down(page, 3000)
    made = api_requests(page)
    with page.expect_response("**/moves") as answer:
        move_by_touch(page, "victory")

    assert answer.value.ok
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    assert len([request for request in made if request.method == "POST"]) == 1
    assert 1 <= max(most) <= 5


def test_a_tunnel_is_survived(devices, api, ala, bo, table_id):
    page = open_streaming(devices, table_id, bo)
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    api.move(ala, table_id)
    page.context.set_offline(False)
    expect_my_turn(page)
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")


def test_a_hidden_tab_drops_its_feed_shows_as_away_and_catches_up(devices, api, ala, bo, table_id):
    host, page = (open_streaming(devices, table_id, player) for player in (ala, bo))
    press(host, "Menu")
    dot = host.locator('.menu-seats [data-presence-of="1"]')
    expect(dot).to_have_accessible_name("Here")
    made = api_requests(page)
    hide(page)
    api.move(ala, table_id)
    expect(dot).to_have_accessible_name("Away")
    assert made == []

    hide(page, False)
    expect_my_turn(page)
    expect(dot).to_have_accessible_name("Here")


def test_twelve_windows_of_one_browser_all_load_move_and_hear(devices, api, ala, bo):
    tables = [api.started("victory", [ala, bo]) for _ in range(11)]
    first = devices.open(f"/table/{tables[0]}", player=ala)
    windows = [first, *(first.context.new_page() for _ in tables)]
    for window, table_id in zip(windows[1:], [*tables[1:], tables[0]], strict=True):
        window.goto(f"/table/{table_id}")
        expect_my_turn(window)

    # By its turn, each of these has had to give up its stream, and so has the last, which only hears.
    for window in (windows[3], windows[6], windows[0]):
        move_by_touch(window, "victory")
        expect(window.locator(".prompt")).to_contain_text("Bo")
    expect(windows[-1].locator(".prompt")).to_contain_text("Bo")


def test_a_changed_name_reaches_a_table_screen(devices, ala, table_id):
    screen = devices.open(f"/tv/{table_id}")
    expect(screen.locator(".prompt")).to_contain_text("Ala")
    assert ala.request("PATCH", "/me", {"name": "Alicja"}).ok
    expect(screen.locator(".prompt")).to_contain_text("Alicja")
    expect(screen.locator(".board")).to_contain_text("Alicja")


def test_a_server_restart_keeps_the_seat(devices, tmp_path):
    with api_alone(tmp_path / "data") as server:
        api = Api(server)
        ala = api.player("Ala")
        table_id = api.started("victory", [ala, api.player("Bo")])
        page = devices.open(f"/table/{table_id}", player=ala, port=server.port)
        expect_my_turn(page)

        server.stop()
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        move_by_touch(page, "victory")
        server.start()

        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        assert len(until(page, lambda: api.events(table_id, "card_played"))) == 1
        page.close()
    devices.expect_errors("net::ERR_")


def test_after_a_restore_the_table_and_the_first_page_take_the_servers_truth(devices, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "backup.db"
    with api_alone(data) as server:
        api = Api(server)
        ala, bo = api.player("Ala"), api.player("Bo")
        table_id = api.started("victory", [ala, bo])
        assert command("backup", backup, "--data", data).returncode == 0
        api.move(ala, table_id)
        api.started("kraby", [bo, ala])
        table, home = (
            devices.open(path, player=ala, port=server.port) for path in (f"/table/{table_id}", "/")
        )
        expect(table.locator(".prompt")).to_contain_text("Bo")
        expect(home.locator(".table-link")).to_contain_text(["In play", "In play"])

        server.stop()
        shutil.rmtree(data)
        data.mkdir()
        backup.rename(data / "tableside.db")
        server.start()
        expect(home.locator(".table-link .chip")).to_have_text(["Your turn"])
        move_by_touch(table, "victory")
        expect(home.locator(".table-link .chip")).to_have_text(["In play"])
        table.close()
        home.close()
    devices.expect_errors("net::ERR_")
