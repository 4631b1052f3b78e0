import pytest
import requests
from playwright.sync_api import expect

from tests.pwa.steps import expect_my_turn, move_by_touch, until
from tests.pwa.tables import Api
from tests.support import Server

HIDE_TAB = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def waiting(devices, api, ala, bo):
    """Bo's page at a table where it is Ala's turn, and a function that makes her move."""
    table_id = api.started("victory", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=bo)
    expect(page.locator(".prompt")).to_contain_text("Ala")
    return page, lambda: api.move(ala, table_id)


def test_a_move_whose_answer_is_lost_is_resent_with_its_key_and_counts_once(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=ala)
    keys = []

    def lose_first_answer(route):
        headers = route.request.headers
        keys.append(headers["idempotency-key"])
        if len(keys) > 1:
            return route.continue_()
        url = f"{api.url}/api/v1/tables/{table_id}/moves"
        requests.post(url, data=route.request.post_data, headers=headers, timeout=10).raise_for_status()
        return route.abort("connectionreset")

    page.route("**/moves", lose_first_answer)
    with page.expect_response("**/moves") as second_answer:
        move_by_touch(page, "victory")

    assert second_answer.value.status == 200
    assert len(set(keys)) == 1
    assert len(api.events(table_id, "card_played")) == 1
    devices.expect_errors("ERR_CONNECTION_RESET")


def test_a_link_that_goes_silent_is_noticed_and_recovered_from(waiting):
    page, ala_moves = waiting
    silent = True
    page.route("**/*", lambda route: None if silent else route.continue_())
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    ala_moves()
    silent = False
    expect_my_turn(page)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()


def test_a_tunnel_is_survived(devices, waiting):
    page, ala_moves = waiting
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    ala_moves()
    page.context.set_offline(False)
    expect_my_turn(page)
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")


def test_a_hidden_tab_drops_its_poll_and_catches_up_when_shown(waiting):
    page, ala_moves = waiting
    with page.expect_request("**/*wait=*"):
        pass
    with page.expect_event("requestfailed", lambda request: "wait=" in request.url):
        page.evaluate(HIDE_TAB, True)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    ala_moves()
    # Something that does not happen cannot be waited for. This is longer than the pause before a retry.
    page.wait_for_timeout(500)
    assert asked == []

    page.evaluate(HIDE_TAB, False)
    expect_my_turn(page)


def test_a_server_restart_keeps_the_seat(devices, tmp_path):
    with Server(tmp_path / "data") as server:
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
