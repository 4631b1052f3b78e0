"""What the result says of this device's nonce, when that or its answer was held up on the way."""

from playwright.sync_api import expect

from tests.pwa.steps import join, until


def test_a_nonce_counts_though_its_answer_never_came(devices, api, ala, bo):
    table_id = api.lobby("kraby", [ala])
    page = devices.open(f"/table/{table_id}", player=bo, secure=True)
    sent = []

    def deliver_only_the_first(route):
        sent.append(route.request.post_data_json["nonce"])
        if len(sent) == 1:
            route.fetch()

    page.route("**/seats", deliver_only_the_first)
    join(page, "Bo")
    # The feed has shown the seat, so the lobby sends what it takes for a missing nonce.
    until(page, lambda: len(sent) > 1)
    page.goto("/settings")
    api.start(ala, table_id)
    assert ala.post(f"/tables/{table_id}/resign").ok

    page.goto(f"/table/{table_id}")
    page.get_by_text("The shuffle checks out").click()
    assert set(sent) == set(api.get(f"/tables/{table_id}/record")["nonces"])
    expect(page.get_by_text("The record holds this device’s nonce")).to_be_visible()


def test_a_nonce_that_came_after_the_start_is_not_held_against_the_server(devices, api, ala, bo):
    table_id = api.lobby("kraby", [ala, bo])
    page = devices.open(None, player=bo)

    def start_first(route):
        api.start(ala, table_id)
        route.continue_()

    page.route("**/seats", start_first, times=1)
    page.goto(f"/table/{table_id}")
    expect(page.locator(".playmat")).to_be_visible()
    assert ala.post(f"/tables/{table_id}/resign").ok

    expect(page.locator(".fairness summary")).to_have_text("The shuffle checks out")
    expect(page.get_by_text("had no part in the shuffle")).to_be_attached()
