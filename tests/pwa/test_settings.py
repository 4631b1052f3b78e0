import pytest
from playwright.sync_api import expect

from tests.pwa.steps import expect_my_turn, press, sheet, stored


@pytest.fixture
def seated(devices, api, ala, bo):
    """Ala's settings page, and a table at which it is her turn."""
    table_id = api.started("victory", [ala, bo])
    return devices.open("/settings", player=ala), table_id


def code_from(page, button):
    press(page, button)
    code = sheet(page).locator(".big-code").inner_text()
    press(page, "Close")
    return code


def test_a_transfer_link_brings_my_seats_until_that_device_is_signed_out(devices, seated):
    page, table_id = seated
    other = devices.open(f"/transfer/{code_from(page, 'Move to another device')}")
    press(other, "Use code")
    other.locator(".table-link").click()
    expect_my_turn(other)

    press(page, "Sign out my other devices")
    expect(other.get_by_text("You are watching.")).to_be_visible()
    assert stored(other)["player"] is None
    page.goto(f"/table/{table_id}")
    expect_my_turn(page)
    devices.expect_errors("401")


def test_a_recovery_code_outlives_cleared_storage(seated):
    page, _ = seated
    code = code_from(page, "Make a recovery code")
    page.evaluate("localStorage.clear()")
    page.reload()
    page.get_by_label("Transfer or recovery code").fill(code.lower())
    press(page, "Use code")
    expect(page.locator(".table-link")).to_contain_text("Your turn")


@pytest.mark.parametrize("button", ["Make a recovery code", "Move to another device"])
def test_a_code_for_my_player_works_on_the_first_page_too(devices, seated, button):
    other = devices.open()
    other.get_by_label("Table code").fill(code_from(seated[0], button))
    press(other, "Join")
    press(other, "Use code")
    expect(other.locator(".table-link")).to_contain_text("Your turn")


def test_renaming_and_deleting_reach_my_tables(api, seated):
    page, table_id = seated
    page.get_by_label("Your name").fill("🦀" * 40)
    press(page, "Save")
    expect(page.get_by_text("Name saved.")).to_be_visible()
    assert api.table(table_id)["seats"][0]["name"] == "🦀" * 40

    press(page, "Delete my player")
    press(sheet(page), "Delete my player")
    expect(page.get_by_text("Your player is deleted.")).to_be_visible()
    assert api.table(table_id)["seats"][0]["deleted"]
    assert stored(page)["player"] is None


def test_the_language_follows_the_browser_until_it_is_switched(devices):
    page = devices.open("/settings", locale="pl-PL")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    page.get_by_label("Język").select_option(label="Svenska")
    expect(page.get_by_role("heading", name="Inställningar")).to_be_visible()
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "sv")
    expect(devices.open(locale="de-DE").get_by_role("button", name="Join")).to_be_visible()
