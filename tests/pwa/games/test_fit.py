"""The boards on cramped screens, in long languages and with enlarged text."""

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import LANDSCAPE, PHONE, SMALL_PHONE, layout_faults, resize
from tests.pwa.games.positions import Position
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
