import re

from playwright.sync_api import expect

from tests.pwa.devices import ROOT
from tests.pwa.joining import scan
from tests.pwa.steps import press
from tests.rooms.club import Club

MOST_REQUESTS = 10
MOST_BYTES = 60_000


def test_the_name_field_needs_few_requests(devices, ala):
    for kind, code in {"join": ala.host("kraby")["code"], "room": Club([ala]).look()["code"]}.items():
        _, sizes = scan(devices.open(None), code, kind)
        assert 4 < len(sizes) <= MOST_REQUESTS, [address for address, _ in sizes]
        assert [address for address, _ in sizes if "codes/" in address] == []
        assert sum(size for _, size in sizes) <= MOST_BYTES


def test_the_page_holds_the_icon_as_it_is_drawn():
    drawn = re.sub(r">\s+<", "><", (ROOT / "pwa/public/icons/icon.svg").read_text("utf-8").strip())
    assert drawn.replace('"', "'").replace("#", "%23") in (ROOT / "pwa/index.html").read_text("utf-8")


def test_a_name_is_not_disturbed_by_others_who_sit_down_while_it_is_typed(devices, api, ala, bo):
    table = ala.host("kraby")
    page = devices.open(f"/join/{table['code']}")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Cr")

    assert bo.post(f"/tables/{table['id']}/seats", {}).ok
    expect(page.get_by_role("list", name="Players")).to_contain_text("Bo")
    page.keyboard.type("uz")
    press(page, "Join")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    assert api.table(table["id"])["seats"][2]["name"] == "Cruz"
