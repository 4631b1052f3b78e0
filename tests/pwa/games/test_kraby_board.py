from itertools import combinations

import pytest
from playwright.sync_api import expect

from tableside.games.kraby.pieces import COLOURS
from tests.games.playing import Match
from tests.pwa.devices import ROOT, SMALL_PHONE
from tests.pwa.games.positions import Position, button, send, sent_moves, stop_timers, wait_until_ready
from tests.pwa.games.stage import Stage
from tests.pwa.steps import aim_at, tap_at
from tests.pwa.toasts import expect_toast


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


def fill_sea(match, empty_cells):
    """Slides tiles in, with no claims, until so many cells are left."""
    while sum(row.count(None) for row in match.view()["board"]) > empty_cells:
        [seat] = match.to_act
        match.play(seat, match.legal_moves(seat)[0] | {"end_turn": True})
    return match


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

    expect(page.locator(".kraby-actions .primary")).to_have_text("Slide, then claim")
    send(page, button(page, "Just slide").tap)
    assert game.state()["board"][4][3] == colour
    assert (game.actor, game.state()["phase"]) == (1, "slide")


def test_a_near_miss_on_the_big_board_of_a_small_phone_still_lands(devices, server):
    page = Position(server, "kraby", 4).open(devices, size=SMALL_PHONE)
    assert cell(page, 0, 0).bounding_box()["width"] >= 29
    pick_tile(page)
    cell(page, 3, 5).tap()
    expect(cell(page, 4, 5)).to_have_attribute("aria-selected", "true")
    cell(page, 0, 0).tap()
    expect_toast(page, "No tile can stop there.")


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
    expect_toast(page, "shut in an empty space")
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
    expect_toast(page, "Another player already has the pink crab")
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
    box = aim_at(button(page, "Slide, then claim"))
    stop_timers(page)
    send(page, lambda: tap_at(page, box))
    expect(page.locator(".playmat:not([data-busy]) [data-key=pass]")).to_be_visible()
    tap_at(page, button(page, "Not now").bounding_box())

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
    expect(button(page, "Slide, then claim")).to_be_focused()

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
    page = game.open(devices, locale="pl", inside=True)
    with page.expect_response("**/hint") as answer:
        page.get_by_role("button", name="Podpowiedź").tap()
    hint = answer.value.json()
    reason = page.evaluate(
        "(key) => source('pwa/src/ui/words.ts').then(({ t }) => t(key))",
        f"kraby.hint.{hint['reason']['code']}",
    )
    expect(page.locator(".tip")).to_contain_text(reason.split("{")[0])
    assert send(page, button(page, "Wsuń i weź figurkę").tap) == hint["move"]


def test_at_the_last_chance_to_claim_a_slide_cannot_end_the_turn(devices):
    page = Stage(fill_sea(Match("kraby"), 6)).open(devices)
    expect(page.locator(".kraby-actions p")).to_have_text("Claim this turn, or a hold stays empty.")
    pick_tile(page)
    page.locator(".is-landing").first.tap()
    expect(page.locator(".kraby-actions button")).to_have_text(["Slide, then claim"])


def test_the_groups_are_counted_colour_by_colour_while_the_scores_rise(devices):
    match = fill_sea(Match("kraby"), 1).arrange(holds=(("blue", None, None), (None, None, "pink")))
    stage = Stage(match, seat=None, mode="screen", fields={"places": [1, 2]})
    page = stage.open(devices)
    stop_timers(page)
    stage.play(1, match.legal_moves(1)[0] | {"end_turn": True})
    result = match.result

    for colour, value in result["values"].items():
        expect(page.locator(".kraby-count strong")).to_have_text(f"= {signed(value)}")
        scores = [result["scores"][0], result["scores"][1] if colour == "pink" else 0]
        expect(page.locator(".kraby-score")).to_have_text([signed(score) for score in scores])
        page.clock.run_for(1300)
    assert stage.cues == ["tile", *["count"] * 4]

    page.evaluate("stage.breakdown()")
    badges = page.locator(".tally .kraby-sea .kraby-points").all_inner_texts()
    expected = [signed(f"{group['points']:+}") if group["points"] else "0" for group in result["groups"]]
    assert sorted(badges) == sorted(expected)
    totals = [f"= {signed(value)}" for value in result["values"].values()]
    expect(page.locator(".kraby-sums strong")).to_have_text(totals)


def under_the_tip(page):
    parts = page.locator(".kraby-fleet, .kraby-sea, .kraby-market, .kraby-hand, .kraby-actions > .button")
    return parts.evaluate_all("""(parts) => {
        const tip = document.querySelector(".tip").getBoundingClientRect();
        const isUnder = ({ top, bottom }) => top < tip.bottom - 2 && bottom > tip.top + 2;
        return parts.filter((part) => isUnder(part.getBoundingClientRect())).map((part) => part.className);
    }""")


def test_each_tip_comes_when_its_rule_first_matters_and_never_again(devices):
    match = Match("kraby")
    stage = Stage(match, seat=1)
    page = stage.open(devices)
    tip = page.locator(".tip")
    expect(tip).to_be_hidden()
    stage.play(0, match.legal_moves(0)[0] | {"end_turn": True})
    expect(tip).to_contain_text("A tile slides in from the edge")
    assert under_the_tip(page) == []
    stage.play(1, match.legal_moves(1)[0])
    expect(tip).to_contain_text("A claimed colour scores its value times the hold")
    assert set(under_the_tip(page)) == {"kraby-hand"}
    button(page, "Close the tip").tap()
    expect(tip).to_be_hidden()

    stage.mount()
    expect(button(page, "Not now")).to_be_visible()
    expect(tip).to_be_hidden()


def test_no_two_crabs_share_more_than_three_fifths_of_their_outlines_at_30_px(devices):
    masks = devices.open().evaluate(
        """async ([art, colours]) => {
          const maskOf = async (colour) => {
            const drawing = art.replace("<svg ", '<svg width="30" height="30" ');
            const image = new Image();
            const used = drawing.replace("</svg>", `<use href="#kraby-${colour}"/></svg>`);
            image.src = `data:image/svg+xml,${encodeURIComponent(used)}`;
            await image.decode();
            const canvas = new OffscreenCanvas(30, 30).getContext("2d");
            canvas.drawImage(image, 0, 0);
            const { data } = canvas.getImageData(0, 0, 30, 30);
            return [...Array(900).keys()].filter((pixel) => data[pixel * 4 + 3] > 127);
          };
          return Promise.all(colours.map(maskOf));
        }""",
        [(ROOT / "pwa/src/games/kraby/art.svg").read_text("utf-8"), COLOURS],
    )
    for one, other in combinations(map(set, masks), 2):
        assert len(one & other) / len(one | other) < 0.6


def test_a_controller_shows_the_sea_only_to_choose_a_cell(devices, game):
    page = game.open(devices, 1, settings={"controller": True})
    expect(page.locator(".kraby-hand button:visible")).to_have_count(6)
    expect(page.locator(".kraby-mooring:visible")).to_have_count(1)
    expect(page.get_by_role("grid")).to_be_hidden()
    slide(game, "top", 4)
    expect(page.get_by_role("grid")).to_be_visible()
