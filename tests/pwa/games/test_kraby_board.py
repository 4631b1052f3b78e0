import pytest
from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE
from tests.pwa.games.positions import Position, button, send, sent_moves, stop_timers, toast, wait_until_ready


@pytest.fixture
def game(server):
    return Position(server, "kraby", hints=True)


def cell(page, row, column):
    return page.locator(f'[data-cell="{row},{column}"]')


def pick_tile(page):
    tile = page.locator(".kraby-hand button").first
    tile.tap()
    return tile.get_attribute("data-colour")


def slide(game, side, line, end_turn=True):
    colour = game.state()["hand"][0]
    game.play({"type": "slide", "colour": colour, "side": side, "line": line, "end_turn": end_turn})


def empty_cells(table):
    return sum(row.count(None) for row in table["state"]["board"])


def signed(number):
    return str(number).replace("-", "\N{MINUS SIGN}")


def test_a_slide_is_previewed_with_its_effect_and_one_tap_ends_the_turn(devices, game):
    page = game.open(devices)
    moves = sent_moves(page)
    colour = pick_tile(page)
    expect(page.locator(".is-landing")).to_have_count(4)
    cell(page, 4, 3).tap()
    expect(page.locator(".kraby-change")).to_have_text(f"0 → {signed(-1)}")
    expect(page.locator('[data-from="left"]')).to_have_count(4)
    assert moves == []

    send(page, button(page, "Slide").tap)
    assert game.state()["board"][4][3] == colour
    assert (game.actor, game.state()["phase"]) == (1, "slide")


def test_a_near_miss_on_the_big_board_of_a_small_phone_still_lands(devices, server):
    page = Position(server, "kraby", 4).open(devices, size=SMALL_PHONE)
    assert cell(page, 0, 0).bounding_box()["width"] >= 29
    pick_tile(page)
    cell(page, 3, 5).tap()
    expect(cell(page, 4, 5)).to_have_attribute("aria-selected", "true")
    cell(page, 0, 0).tap()
    expect(toast(page)).to_contain_text("No tile can stop there.")


def test_a_slide_that_would_shut_in_a_space_is_explained(devices, game):
    for side, line in [
        ("right", 4),
        ("right", 4),
        ("bottom", 4),
        ("bottom", 4),
        ("bottom", 4),
        ("bottom", 6),
    ]:
        slide(game, side, line)
    page = game.open(devices)
    pick_tile(page)
    cell(page, 7, 5).tap()
    expect(toast(page)).to_contain_text("shut in an empty space")
    expect(page.locator('.kraby-cell[aria-selected="true"]')).to_have_count(0)


def test_a_claim_is_confirmed_and_a_hold_that_a_rival_has_is_explained(devices, game):
    slide(game, "top", 4, end_turn=False)
    game.play({"type": "claim", "colour": "pink", "hold": 3})
    page = game.open(devices)
    pick_tile(page)
    cell(page, 4, 3).tap()
    button(page, "Slide, then claim").tap()

    page.locator('[data-key="figure-pink"]').tap()
    page.locator('[data-key="hold-3"]').tap(force=True)
    expect(toast(page)).to_contain_text("Another player already has the pink octopus")
    expect(button(page, "Claim")).to_be_disabled()
    page.locator('[data-key="hold-2"]').tap()
    send(page, button(page, "Claim").tap)
    assert game.state()["holds"] == [[None, None, "pink"], [None, "pink", None]]


def test_a_double_tap_does_not_go_on_to_pass_the_claim(devices, game):
    page = game.open(devices)
    moves = sent_moves(page)
    pick_tile(page)
    cell(page, 4, 3).tap()
    # With the page's timers stopped, the second tap is in time however slow this machine is.
    stop_timers(page)
    send(page, button(page, "Slide, then claim").tap)
    button(page, "Not now").tap(force=True)
    button(page, "Not now").dispatch_event("click")

    page.clock.resume()
    wait_until_ready(page)
    assert [move["type"] for move in moves] == ["slide"]


def test_a_turn_by_keyboard_keeps_the_focus_through_updates(devices, game):
    page = game.open(devices)
    page.locator(".kraby-hand button").first.press("Enter")
    expect(page.get_by_role("gridcell", name="landing place, row 4, column 5")).to_be_focused()
    for key in ["PageDown", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".playmat").get_by_role("status")).to_contain_text("would go from 0 to -1")
    expect(button(page, "Slide")).to_be_focused()

    page.keyboard.press("Tab")
    assert send(page, lambda: page.keyboard.press("Enter"))["side"] == "right"
    expect(page.locator('[data-key="figure-blue"]')).to_be_focused()
    wait_until_ready(page)
    for key in ["Enter", "Enter", "Tab", "Tab", "Tab"]:
        page.keyboard.press(key)
    assert send(page, lambda: page.keyboard.press("Enter")) == {"type": "claim", "colour": "blue", "hold": 1}

    slide(game, "top", 4)
    expect(page.locator(".kraby-hand button").first).to_be_enabled()
    expect(page.locator(".kraby-hand button").first).to_be_focused()


def test_a_hint_is_previewed_on_the_board_with_its_reason_in_polish(devices, game):
    page = game.open(devices, locale="pl")
    with page.expect_response("**/hint") as answer:
        page.get_by_role("button", name="Podpowiedź").tap()
    hint = answer.value.json()
    names = {"blue": "niebieska ryba", "green": "zielony żółw", "orange": "krab", "pink": "ośmiornica"}
    expect(toast(page)).to_contain_text(names[hint["reason"]["params"]["colour"]])
    assert send(page, button(page, "Wsuń i weź figurkę").tap) == hint["move"]


def test_the_last_turns_always_offer_the_claim_and_the_end_counts_the_groups(devices, game):
    while empty_cells(table := game.view()) > 1:
        game.play(table["legal_moves"][0] | {"end_turn": True})
    page = game.open(devices)
    pick_tile(page)
    page.locator(".is-landing").tap()
    expect(page.locator(".kraby-actions button")).to_have_text(["Slide, then claim"])
    button(page, "Slide, then claim").tap()
    button(page, "Not now").tap()

    expect(page.locator(".tally")).to_be_visible()
    result = game.view(0)["result"]
    badges = page.locator(".tally .kraby-sea .kraby-points").all_inner_texts()
    expected = [signed(f"{group['points']:+}") if group["points"] else "0" for group in result["groups"]]
    assert sorted(badges) == sorted(expected)
    totals = [f"= {signed(value)}" for value in result["values"].values()]
    expect(page.locator(".kraby-sums strong")).to_have_text(totals)


def test_a_controller_shows_the_sea_only_to_choose_a_cell(devices, game):
    page = game.open(devices, 1, settings={"controller": True})
    expect(page.locator(".kraby-hand button:visible")).to_have_count(6)
    expect(page.locator(".kraby-mooring:visible")).to_have_count(1)
    expect(page.get_by_role("grid")).to_be_hidden()
    slide(game, "top", 4)
    expect(page.get_by_role("grid")).to_be_visible()
