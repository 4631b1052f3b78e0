import requests
from playwright.sync_api import expect

from tests.pwa.steps import move_by_touch, press, stored, until
from tests.pwa.toasts import expect_toast, record_toasts

PLAYABLE = '.victory-hand [aria-disabled="false"]'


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


def move_unheard(devices, table_id, player):
    """A page whose move gets nowhere, for as long as its route stays."""
    page = record_toasts(devices.open(f"/table/{table_id}", player=player))
    page.route("**/moves", lambda route: route.abort("internetdisconnected"))
    move_by_touch(page, "victory")
    expect(page.locator(".prompt")).to_have_text("Sending your move…")
    return page


def test_the_old_turn_is_not_offered_again_even_after_a_reload(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    page = move_unheard(devices, table_id, ala)
    expect(page.locator(PLAYABLE)).to_have_count(0)

    page.reload()
    expect(page.locator(".prompt")).to_have_text("Sending your move…")
    expect(page.locator(PLAYABLE)).to_have_count(0)

    page.unroute("**/moves")
    expect(page.locator(".prompt")).to_contain_text("Bo")
    assert len(api.events(table_id, "card_played")) == 1
    until(page, lambda: stored(page)["outbox"] == [])
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")


def test_a_kept_move_is_sent_from_the_first_page_after_a_reload(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo], pace="async")
    page = move_unheard(devices, table_id, ala)
    page.goto("/")
    page.unroute("**/moves")
    until(page, lambda: api.events(table_id, "card_played"))
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")


def test_a_kept_move_that_is_refused_is_told_of_at_once_and_at_its_table(devices, api, ala, bo):
    table_id = api.started("victory", [ala, bo])
    page = move_unheard(devices, table_id, ala)
    page.get_by_role("link", name="Home").click()
    api.move(ala, table_id)
    api.move(bo, table_id)
    page.unroute("**/moves")
    expect_toast(page, "Your move in Victory was not made.")

    page.go_back()
    expect(page.locator(".notice")).to_contain_text("Your last move was not made. The table changed")
    press(page.locator(".notice"), "Close")
    expect(page.locator(".notice")).to_have_count(0)
    devices.expect_errors("ERR_INTERNET_DISCONNECTED", "409")


def test_a_look_that_found_no_link_is_not_sent_from_the_first_page(devices, api, ala, bo):
    table_id = api.started("horses", [ala, bo], pace="async")
    page = devices.open(f"/table/{table_id}", player=ala)
    page.route("**/moves", lambda route: route.abort("internetdisconnected"))
    with page.expect_request("**/moves"):
        page.locator(".horses-start").click()
    page.get_by_role("link", name="Home").click()
    page.unroute("**/moves")
    page.locator(".table-link.waiting").click()
    expect(page.locator(".horses-start")).to_be_enabled()
    assert (api.events(table_id, "dice_seen"), stored(page).get("outbox", [])) == ([], [])
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")
