"""The boards on cramped screens, in long languages and with enlarged text."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.games.playing import Match, random_match
from tests.pwa.devices import LANDSCAPE, PHONE, SMALL_PHONE, layout_faults, resize
from tests.pwa.games.positions import Position
from tests.pwa.games.stage import Stage
from tests.pwa.reading import enlarge_text

NAMES = ["Małgorzata", "Alexandra", "Francisco", "Bo"]
LOW_LANDSCAPE = (640, 280)
PIECES = {
    "horses": [".horses-place"],
    "kraby": [".kraby-cell", ".kraby-hand button"],
    "victory": [".victory-felt .victory-card", ".victory-hand button", ".victory-square"],
}

# Words that are cut short, that leave the board, or that lie on other words.
SPOILT_WORDS = """() => {
  const mat = document.querySelector(".playmat");
  const frame = mat.getBoundingClientRect();
  const walker = document.createTreeWalker(mat, NodeFilter.SHOW_TEXT);
  const seen = [];
  const faults = [];
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (!data.trim() || !parent.checkVisibility() || parent.closest(".visually-hidden, svg, .tip")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    const isInside = ({ left, right, top, bottom }, give) =>
      box.left >= left - 1 && box.right <= right + 1 && box.top >= top - give && box.bottom <= bottom + give;
    const holder = parent.closest(".seat-tag-name, button, .playmat > *").getBoundingClientRect();
    if (!isInside(frame, 0) || !isInside(holder, 4)) faults.push(`Cut: ${data}`);
    const overlap = (other) =>
      Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
      Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 5;
    if (seen.some(overlap)) faults.push(`Covered: ${data}`);
    seen.push(box);
  }
  return faults;
}"""


@pytest.fixture(scope="module", params=PIECES)
def full_table(request, server):
    game = Position(server, request.param, 4, names=NAMES)
    for _ in range({"horses": 0, "kraby": 8, "victory": 2}[request.param]):
        game.play(game.view()["legal_moves"][0])
    return game


def faults_of(page):
    return page.evaluate(SPOILT_WORDS) + layout_faults(page)


def test_every_name_score_and_label_is_whole_in_spanish(devices, full_table):
    page = full_table.open(devices, locale="es")
    if full_table.table["game"] == "kraby":
        page.locator(".kraby-hand button").first.tap()
        page.locator(".is-landing").first.tap()
    for size in [SMALL_PHONE, PHONE, LANDSCAPE, LOW_LANDSCAPE]:
        resize(page, size)
        assert faults_of(page) == [], size
        assert page.locator(".playmat").bounding_box() == page.locator(".board").bounding_box(), size


def test_enlarged_text_makes_the_words_larger_and_no_piece_smaller(devices, full_table):
    page = full_table.open(devices, size=SMALL_PHONE)
    pieces = [page.locator(selector).first for selector in PIECES[full_table.table["game"]]]
    words = page.locator(".horses-verdict p, .kraby-actions p, .victory-why")

    def sizes():
        font = words.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)")
        return font, [piece.bounding_box()["height"] for piece in pieces]

    usual_font, usual_pieces = sizes()
    enlarge_text(page)
    expect(page.locator("html")).to_have_css("font-size", "32px")
    font, enlarged_pieces = sizes()
    assert font >= 1.35 * usual_font
    for usual, enlarged in zip(usual_pieces, enlarged_pieces, strict=True):
        assert enlarged >= usual - 0.5
    assert [fault for fault in faults_of(page) if fault.removeprefix("Cut: ") not in NAMES] == []


# The hand, and the buttons that end a move, where they are off screen or something lies on their middle.
OUT_OF_SIGHT = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const frame = document.querySelector(".board").getBoundingClientRect();
  const controls = [...document.querySelectorAll(`.horses-place, .horses-start,
    :is(.kraby-hand, .kraby-market, .kraby-actions, .victory-hand, .victory-banner) button`)];
  const tip = document.querySelector(".tip").getBoundingClientRect();
  const isDoneWith = (control) => control.matches('.kraby-hand [aria-disabled="true"]');
  const isInSight = (control) => {
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    // Cards overlap, and keep their number at the left.
    const found = document.elementsFromPoint(left + width / 4, top + height / 2)[0];
    const isInside = top >= frame.top - 1 && bottom <= innerHeight + 1 && left >= 0 && right <= innerWidth;
    const middle = top + height / 2;
    const isUnderTip = tip.top < middle && middle < tip.bottom && tip.left < right && left < tip.right;
    const isCovered = !control.contains(found) || isUnderTip;
    return isInside && height >= 24 && (!isCovered || (isUnderTip && isDoneWith(control)));
  };
  const hidden = controls.filter((control) => !isInSight(control));
  return controls.length > 1 ? hidden.map((control) => control.ariaLabel ?? control.textContent) : null;
}"""
EVERY_SQUARE_A_V = {"goal": 14, "victory_squares": list(range(1, 13))}


def expect_all_in_sight(page, step):
    # The tap guard has its own tests, and keeps a control from being found under a point.
    page.evaluate("document.body.toggleAttribute('data-unguarded', true)")
    for pixels, size in product([16, 20, 32], [SMALL_PHONE, LANDSCAPE, (640, 360)]):
        enlarge_text(page, pixels)
        resize(page, size)
        assert page.evaluate(OUT_OF_SIGHT) == [], (step, pixels, size)


@pytest.mark.parametrize(
    ("game", "options", "steps"),
    [
        ("horses", {}, {"roll"}),
        ("kraby", {}, {"slide", "claim"}),
        ("victory", {"track": EVERY_SQUARE_A_V}, {"play", "place", "swap"}),
    ],
)
def test_at_any_text_size_the_hand_and_the_button_that_ends_the_move_are_on_screen_together(
    devices, server, game, options, steps
):
    position = Position(server, game, 4 if game != "victory" else 2, names=NAMES, **options)
    steps = set(steps)
    while steps:
        move = position.view()["legal_moves"][0]
        if move["type"] in steps:
            steps.remove(move["type"])
            page = position.open(devices, locale="es")
            if move["type"] == "slide":
                page.locator(".kraby-hand button").first.tap()
                page.locator(".is-landing").first.tap()
            expect_all_in_sight(page, move["type"])
            page.close()
        position.play(move)


def test_the_same_holds_for_advance_and_push_which_few_games_reach(devices):
    match = Match("victory", 3).arrange(phase="advance", chooser=0, pawns=(25, 23, 22))
    page = Stage(match).open(devices, locale="es")
    expect_all_in_sight(page, "advance")
    page.locator('[data-key="push-1"]').tap()
    expect_all_in_sight(page, "push")


def test_krabys_breakdown_stays_short_at_the_largest_text(devices):
    page = Stage(random_match("kraby", 4), fields={"places": [1, 2, 3, 4]}).open(devices, size=SMALL_PHONE)
    page.evaluate("stage.breakdown()")
    enlarge_text(page)
    assert page.locator(".tally").evaluate("(tally) => tally.scrollHeight") < 2.5 * SMALL_PHONE[1]
