"""Horses with several players on one phone or tablet."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.pwa.devices import LANDSCAPE, SMALL_PHONE, layout_faults, resize
from tests.pwa.fingers import Fingers, side_of, target_on, wrong_tile_on
from tests.pwa.steps import add_guest, press, settled, until
from tests.rooms.club import Club
from tests.support import Player
from tests.support import expect as answered
from tests.support.games import right_grab

TABLET = (1024, 768)
SMALLEST_TILE_PX = 40


def guests_of(owner, *names):
    made = [answered(owner.post("/me/guests", {"name": name}), 201) for name in names]
    return [Player(owner.url, guest["name"], guest["token"]) for guest in made]


def turns(page):
    """How each side is turned, once its tiles are known to be large enough and on the screen."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / "sides-{width}x{height}.png".format(**page.viewport_size))
    assert layout_faults(page) == []
    boxes = page.locator(".horses-place").evaluate_all("all => all.map((one) => one.getBoundingClientRect())")
    assert min(min(box["width"], box["height"]) for box in boxes) >= SMALLEST_TILE_PX
    return page.locator(".side > .board").evaluate_all(
        "all => all.map((one) => getComputedStyle(one).rotate)"
    )


def test_four_slap_a_tablet_at_the_same_instant_and_each_grab_is_its_own_players(devices, api, ala, axe):
    names = ["Ala", "Kit", "Olle", "Zosia"]
    table_id = api.lobby("horses", [ala, *guests_of(ala, *names[1:])])
    ala.start({"id": table_id}, first_seat=2, handicaps_ms=[0, 0, 0, 20_000])
    page = devices.open(f"/table/{table_id}", player=ala, size=TABLET)
    fingers, sides = Fingers(page), [side_of(page, name) for name in names]
    expect(sides[2].get_by_role("button", name="Roll")).to_be_visible()
    expect(page.get_by_role("button", name="Roll")).to_have_count(1)
    assert turns(page) == ["none", "none", "180deg", "180deg"]
    assert axe(page) == []

    settled(page)
    with fingers.on(sides[0].locator(".is-you")):  # A palm rests on the glass throughout.
        fingers.slap(page.get_by_role("button", name="Roll"))
        right = target_on(page, sides[3])
        fingers.slap(*(wrong_tile_on(side, number) for number, side in enumerate(sides[:3], 1)), right)
    [ended] = until(page, lambda: api.events(table_id, "round_settled"))
    grabs = sorted(ended["grabs"], key=lambda grab: grab["seat"])
    assert [grab["tile"] for grab in grabs] == ["rosette-1", "rosette-2", "rosette-3", ended["target"]]
    assert ended["winner"] == 3
    expect(sides[ended["winner"]].get_by_role("button", name="Roll")).to_be_visible()


def test_a_phone_seats_two_of_its_three_and_they_race_another_phone(devices, api, ala, bo):
    kit, olle = guests_of(ala, "Kit", "Olle")
    table_id = api.lobby("horses", [ala, bo])
    page = devices.open(f"/table/{table_id}", player=ala, size=SMALL_PHONE)

    def seated():
        return [seat["name"] for seat in api.table(table_id)["seats"]]

    add_guest(page, "Kit")
    expect(page.get_by_text("this screen has room for 2")).to_be_visible()
    expect(page.get_by_role("button", name="Add a player on this phone")).to_have_count(0)

    answered(olle.post(f"/tables/{table_id}/seats", {}), 201)
    choice = page.get_by_role("group", name="Who plays on this screen?")
    expect(choice.get_by_label("Olle")).not_to_be_checked()
    assert seated() == ["Ala", "Bo", "Kit"]
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / "who-plays.png", full_page=True)
    choice.get_by_label("Olle").click()
    until(page, lambda: seated() == ["Bo", "Kit", "Olle"])

    host = next(each for each in (ala, bo, kit) if each.look({"id": table_id})["you_host"])
    host.start({"id": table_id}, first_seat=0)
    sides = [side_of(page, name) for name in ("Kit", "Olle")]
    expect(sides[1].locator(".horses-place")).to_have_count(26)
    assert turns(page) == ["none", "180deg"]
    resize(page, LANDSCAPE)
    assert turns(page) == ["-90deg", "90deg"]

    state = answered(bo.move({"id": table_id}, {"type": "roll"}))["state"]
    target_on(page, sides[0])
    Fingers(page).slap(wrong_tile_on(sides[0], 1), wrong_tile_on(sides[1], 2))
    until(page, lambda: api.table(table_id)["to_act"] == [0])
    answered(bo.move({"id": table_id}, right_grab(state)))
    [ended] = until(page, lambda: api.events(table_id, "round_settled"))
    grabbed = {grab["seat"]: grab["tile"] for grab in ended["grabs"]}
    assert grabbed == {0: ended["target"], 1: "rosette-1", 2: "rosette-2"}
    expect(page.get_by_text("Pass the phone")).to_have_count(0)


def test_a_room_sits_out_a_phones_third_for_the_race_alone(devices, ala, bo):
    club = Club([bo, ala])
    for guest in guests_of(ala, "Kit", "Olle"):
        answered(guest.post(f"{club.path}/members", {}), 201)
    page = devices.open(f"/room/{club.id}", player=ala, size=SMALL_PHONE)

    def seated():
        names = {member["id"]: member["name"] for member in club.look()["members"]}
        return sorted(names[member] for table in club.round["tables"] for member in table["players"])

    club.deal("horses")
    choice = page.get_by_role("group", name="Who plays on this screen?")
    expect(choice.get_by_label("Olle")).not_to_be_checked()
    assert seated() == ["Ala", "Bo", "Kit"]
    choice.get_by_label("Olle").click()
    until(page, lambda: seated() == ["Bo", "Kit", "Olle"])
    press(page, "Deal in: Ala")
    until(page, lambda: seated() == ["Ala", "Bo", "Kit"])

    club.deal("victory")
    until(page, lambda: seated() == ["Ala", "Bo", "Kit", "Olle"])
    club.deal("horses")
    until(page, lambda: len(seated()) == 3)

    [table] = club.start()
    expect(page.locator(".side")).to_have_count(2)
    answered(bo.post(f"/tables/{table['id']}/close"))
    club.deal("kraby")
    assert seated() == ["Ala", "Bo", "Kit", "Olle"]
