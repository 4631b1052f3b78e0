import pytest
from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE, resize
from tests.pwa.steps import expect_my_turn, join, press, sheet, stored, until
from tests.pwa.toasts import expect_toast, record_toasts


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
    resize(page, SMALL_PHONE)
    field = page.get_by_label("Transfer or recovery code")
    field.fill(code.lower())
    assert field.evaluate("(field) => field.scrollWidth <= field.clientWidth")
    press(page, "Use code")
    expect(page.locator(".table-link")).to_contain_text("Your turn")


@pytest.mark.parametrize(
    ("button", "consent"),
    [("Make a recovery code", "Replace my recovery code"), ("Sign out my other devices",) * 2],
)
def test_a_recovery_code_is_voided_only_with_consent_and_for_a_new_one(devices, ala, button, consent):
    def works(code):
        return ala.post("/transfers", {"code": code}).ok

    written_down = ala.post("/me/recovery-code", {}).json()["code"]
    page = devices.open("/settings", player=ala)
    press(page, button)
    expect(sheet(page)).to_contain_text("stops working")
    assert works(written_down)
    press(sheet(page), consent)
    assert works(page.locator("dialog[open] .big-code").inner_text())
    assert not works(written_down)


def test_a_code_drops_this_devices_games_only_with_consent(seated, ala, bo):
    page, _ = seated
    page.get_by_label("Transfer or recovery code").fill(bo.post("/me/transfers", {}).json()["code"])
    press(page, "Use code")
    expect(sheet(page)).to_contain_text("holds the games of Ala")
    expect(sheet(page)).to_contain_text("1 of them is not finished.")
    assert stored(page)["player"]["id"] == ala.id
    press(sheet(page), "Switch player")
    expect(page.locator(".table-link")).to_contain_text("Ala")
    assert stored(page)["player"]["id"] == bo.id


def test_a_first_table_by_turns_offers_a_recovery_code_and_asks_for_lasting_storage(devices, bo):
    page = devices.open(None, secure=True, service_workers="block")
    page.add_init_script("navigator.storage.persist = async () => (window.lasting = true)")
    offer = page.get_by_role("heading", name="Keep your seat safe")

    def sit(pace):
        page.goto(f"/join/{bo.host('kraby', pace=pace)['code']}")
        join(page, "Ala")

    sit("live")
    assert not page.evaluate("window.lasting")
    sit("async")
    expect(offer).to_be_visible()
    assert page.evaluate("window.lasting")
    assert bo.post("/transfers", {"code": code_from(page, "Make a recovery code")}).json()["name"] == "Ala"
    expect(offer).to_be_hidden()
    sit("async")
    assert not page.evaluate("window.lasting")


@pytest.mark.parametrize("button", ["Make a recovery code", "Move to another device"])
def test_a_code_for_my_player_works_on_the_first_page_too(devices, seated, button):
    other = devices.open()
    other.get_by_label("Table code").fill(code_from(seated[0], button))
    press(other, "Join")
    press(other, "Use code")
    expect(other.locator(".table-link")).to_contain_text("Your turn")


def test_renaming_and_deleting_reach_my_tables(api, seated):
    page, table_id = seated
    record_toasts(page).get_by_label("Your name").fill("🦀" * 40)
    press(page, "Save")
    expect_toast(page, "Name saved.")
    assert api.table(table_id)["seats"][0]["name"] == "🦀" * 40

    press(page, "Delete my player")
    press(sheet(page), "Delete my player")
    expect_toast(page, "Your player is deleted.")
    assert api.table(table_id)["seats"][0]["deleted"]
    assert stored(page)["player"] is None


def test_a_guest_can_be_deleted(devices, ala):
    for name in ("Bo", "Cruz"):
        ala.post("/me/guests", {"name": name})
    page = devices.open("/settings", player=ala)
    press(page, "Delete Bo")
    press(sheet(page), "Delete Bo")
    expect(page.locator(".guests li")).to_have_text(["Cruz"])
    assert [guest["name"] for guest in ala.get("/me/guests").json()["guests"]] == ["Cruz"]


def test_the_language_follows_the_browser_until_it_is_switched(devices):
    page = devices.open("/settings", locale="pl-PL")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    page.get_by_label("Język").select_option(label="Svenska")
    expect(page.get_by_role("heading", name="Inställningar")).to_be_visible()
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "sv")
    expect(devices.open(locale="de-DE").get_by_role("button", name="Join")).to_be_visible()


def test_my_picture_is_marked_and_a_typed_name_outlasts_every_change_of_look(devices, ala):
    ala.request("PATCH", "/me", {"avatar": "owl"})
    page = devices.open("/settings", player=ala)
    expect(page.get_by_role("radio", name="Owl")).to_be_checked()
    page.get_by_label("Your name").fill("Alicja")
    page.get_by_label("Text size").select_option(label="200%")
    page.get_by_label("High contrast").check()
    page.get_by_label("Language").select_option(label="Svenska")
    expect(page.get_by_label("Ditt namn")).to_have_value("Alicja")

    page.reload()
    expect(page.locator("body")).to_have_css("font-size", "32px")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")


def test_a_code_drops_a_rooms_only_host_only_with_consent(devices, ala, bo):
    assert ala.post("/rooms", {}).ok
    page = devices.open("/settings", player=ala)
    code = bo.post("/me/transfers", {}).json()["code"]
    page.get_by_label("Transfer or recovery code").fill(f"Here: https://games.example/transfer/{code}.")
    press(page, "Use code")
    expect(sheet(page)).to_contain_text("Ala is the only host of a room")
    press(sheet(page), "Switch player")
    until(page, lambda: stored(page)["player"]["id"] == bo.id)


def test_a_recovery_code_stays_open_when_the_game_starts(devices, api, ala, bo):
    table_id = api.lobby("kraby", [ala, bo], pace="async")
    page = devices.open(f"/table/{table_id}", player=bo)
    press(page, "Make a recovery code")
    code = sheet(page).locator(".big-code").inner_text()
    api.start(ala, table_id)
    expect(page.locator(".board > *").first).to_be_attached()
    expect(sheet(page).locator(".big-code")).to_have_text(code)
