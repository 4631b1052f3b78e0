"""The closed door, moving to a lasting address, a lost player, and the owner's page."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import LAN_NAME, SMALL_PHONE, layout_faults
from tests.pwa.family import Family, wait_to_be_at
from tests.pwa.reading import cut_text
from tests.pwa.steps import add_guest, join, press, sheet, stored, until
from tests.support import Player, api_alone
from tests.support import expect as answered


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    family = Family(api_alone(tmp_path_factory.mktemp("family") / "data"))
    with family.server as server:
        family.at_home = f"http://{LAN_NAME}:{server.port}"
        family.invitation = family.admin("invite")["code"]
        yield family


def invited(family, name):
    body = {"name": name, "invitation": family.invitation}
    made = answered(Player(family.server.url).post("/players", body), 201)
    player = Player(family.server.url, name, made["token"])
    player.id = made["id"]
    return player


def phone(devices, family, answer=lambda route: None, **options):
    """One that is at home, and to which the lasting name gives this answer: by default, none at all."""
    page = devices.open(None, port=family.server.port, **options)
    page.route(f"{family.lasting}/**", answer)
    return page


def test_a_stranger_sees_a_closed_door_which_an_invitation_opens(devices, family, axe):
    page = phone(devices, family)
    page.goto("/")
    expect(page.get_by_role("heading", name="By invitation only")).to_be_visible()
    expect(page.get_by_text("Kraby")).to_have_count(0)
    assert axe(page) == []
    page.get_by_label("Code").fill(family.invitation.lower())
    press(page, "Join")
    page.get_by_label("Your name").fill("Ala")
    press(page, "Join")
    press(page, "Use as table screen")
    assert stored(page)["player"]["name"] == "Ala"


def test_a_phone_stays_until_it_can_reach_the_lasting_name_and_then_takes_its_guests(devices, family):
    table = invited(family, "Mum").host("kraby")
    page = phone(devices, family)
    page.goto(f"/join/{table['code']}")
    join(page, "Ala")
    add_guest(page, "Kit")
    expect(page.locator(".seat-list")).to_contain_text("Kit")
    until(page, lambda: len(stored(page)["tables"][table["id"]]["nonces"]) == 2)
    before = stored(page)

    page.unroute(f"{family.lasting}/**")
    page.reload()
    wait_to_be_at(page, family.lasting)
    expect(page.locator(".seat-list")).to_contain_text("Kit")
    assert page.url == f"{family.lasting}/table/{table['id']}"
    assert [stored(page)[field] for field in ("player", "guests")] == [before["player"], before["guests"]]
    assert stored(page)["tables"][table["id"]]["nonces"] == before["tables"][table["id"]]["nonces"]


def test_a_newcomer_who_moves_while_typing_keeps_the_name_and_is_offered_a_code_at_home(devices, family):
    room, held = answered(invited(family, "Mum").post("/rooms", {}), 201), []
    page = devices.open(None, port=family.server.port)
    page.route(f"{family.lasting}/api/v1/server/proof?*", lambda route: held.append(route))
    page.goto(f"/room/{room['code']}")
    page.get_by_label("Your name").fill("Ala")
    until(page, lambda: held)[0].continue_()
    wait_to_be_at(page, family.lasting)
    expect(page.get_by_label("Your name")).to_have_value("Ala")
    press(page, "Join")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".home").get_by_role("heading", name="Keep your seat safe")).to_be_visible()


def test_a_server_that_repeats_the_id_gets_neither_a_visit_nor_a_token(devices, family):
    ala, asked, ours = invited(family, "Ala"), [], []
    claim = answered(ala.get("/server")) | {"proof": "0" * 64}

    def impostor(route):
        asked.append(route.request)
        route.fulfill(json=claim, headers={"Access-Control-Allow-Origin": "*"})

    page = phone(devices, family, impostor, player=ala)
    page.on("requestfinished", lambda request: ours.append(request.url))
    page.goto("/")
    until(page, lambda: any(url.startswith(f"{family.at_home}/api/v1/server/proof") for url in ours))
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_label("Your name")).to_have_value("Ala")
    assert page.url.startswith(family.at_home)
    assert [(each.method, "authorization" in each.headers) for each in asked] == [("GET", False)]
    assert not any("parcel" in url for url in ours)


def test_a_player_who_would_put_another_out_goes_back_and_stays(devices, family):
    ala = invited(family, "Ala")
    page = devices.open(None, port=family.server.port, player=ala, secure=True, service_workers="block")
    page.goto(f"{family.lasting}/invitation/{family.invitation}")
    page.get_by_label("Your name").fill("Bo")
    press(page, "Join")
    page.wait_for_url(f"{family.lasting}/")

    with page.expect_request(f"{family.lasting}/api/v1/parcels"):
        page.goto("/settings")
    wait_to_be_at(page, family.server.url)
    expect(page.get_by_label("Your name")).to_have_value("Ala")
    page.goto(f"{family.lasting}/settings")
    expect(page.get_by_label("Your name")).to_have_value("Bo")


def test_the_name_of_somebody_who_is_away_is_asked_about_and_no_owner_is_at_hand(devices, family, axe):
    gran = invited(family, "Gran")
    room = answered(gran.post("/rooms", {}), 201)
    with closing(sqlite3.connect(family.server.data_dir / "tableside.db")) as store, store:
        store.execute("UPDATE attendance SET at = 1 WHERE player_id = ?", (gran.id,))
    page = phone(devices, family, size=SMALL_PHONE)
    page.goto(f"/room/{room['code']}")
    page.get_by_label("Your name").fill("Gran")
    press(page, "Join")
    press(page, "Yes, I am Gran")
    expect(sheet(page)).to_contain_text("tableside admin link")
    assert axe(page) + layout_faults(page) == []
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        press(sheet(page), "Close")

    press(page, "Join")
    press(page, "No, I am somebody else")
    until(page, lambda: len(answered(gran.get(f"/rooms/{room['id']}"))["members"]) == 2)


def test_the_owners_page_has_the_operators_tools_for_owners_alone(devices, family, axe):
    dad, troll = invited(family, "Dad"), invited(family, "Troll")
    table = troll.host("kraby")
    page = phone(devices, family, player=dad, size=SMALL_PHONE, settings={"textSize": 32})
    page.goto("/owner")
    expect(page.get_by_text("This is for the server’s owners.")).to_be_visible()
    family.admin("owner", dad.id)
    page.goto("/settings")
    page.get_by_role("link", name="Open the owner’s tools").click()
    expect(page.get_by_text("Stored games: fine")).to_be_visible()
    # The findings quote paths and settings, which no line could hold.
    page.locator(".findings small").evaluate_all("(all) => all.forEach((each) => each.remove())")
    assert axe(page) + layout_faults(page) + cut_text(page, []) == []

    press(page, "Invite somebody")
    expect(sheet(page).get_by_label("Link", exact=True)).to_have_value(
        re.compile(f"{family.lasting}/invitation/")
    )
    press(sheet(page), "Close")
    page.get_by_label("Name or code").fill("troll")
    press(page, "Find")
    expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(1)
    for place in (page, sheet(page)):
        press(place, f"Close Kraby {table['code']}")
    expect(page.get_by_role("list", name="Open tables")).to_have_count(0)
    press(page, "Manage Troll")
    page.get_by_label("Their name").fill("Trolley")
    press(page, "Rename")
    press(page, "Manage Trolley")
    press(page, "Sign Trolley in")
    link = sheet(page).get_by_label("Link", exact=True).input_value()
    assert (
        answered(Player(dad.url).post("/transfers", {"code": link.rpartition("/")[2]}), 201)["id"] == troll.id
    )
    press(sheet(page), "Close")
    for _ in range(2):
        press(sheet(page), "Ban Trolley")
    expect(page.get_by_text("Nothing was found.")).to_be_visible()
    assert troll.get("/me").status_code == 401
    family.admin("owner", dad.id, "--remove")
