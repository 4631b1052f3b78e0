from playwright.sync_api import expect

from tests.pwa.joining import scan
from tests.pwa.steps import press, until

MOST_REQUESTS = 30
MOST_BYTES = 60_000


def test_the_name_field_needs_few_requests(devices, ala):
    _, sizes = scan(devices.open(None), ala.host("kraby")["code"])
    assert 10 < len(sizes) <= MOST_REQUESTS, [address for address, _ in sizes]
    assert sum(size for _, size in sizes) <= MOST_BYTES


def test_a_name_typed_while_the_rest_loads_is_not_disturbed(devices, api, ala):
    table = ala.host("kraby")
    page = devices.open(None)
    held = []
    page.route("**/table/page.js", lambda route: held.append(route))
    page.goto(f"/join/{table['code']}")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Cr")

    until(page, lambda: held)[0].continue_()
    expect(page.get_by_role("list", name="Players")).to_contain_text("Ala")
    page.keyboard.type("uz")
    press(page, "Join")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    assert api.table(table["id"])["seats"][1]["name"] == "Cruz"
