"""What a person does in the app, by its visible words."""

import json
import time

from playwright.sync_api import expect

from tests.pwa.games.drivers import make_move

PATIENCE_SECONDS = 45


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def settled(page):
    """Waits out the tap guard, before a key press or a forced tap. An ordinary tap waits by itself."""
    expect(page.locator("[data-settling]")).to_have_count(0)


def tap_at(page, box):
    """A finger comes down on the middle of a bounding box, whatever is there by now."""
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def aim_at(control):
    """The box of a control that is ready for a tap."""
    control.tap(trial=True)
    return control.bounding_box()


def sheet(page):
    return page.get_by_role("dialog").last


def add_guest(page, name):
    press(page, "Add a player on this phone")
    page.get_by_label("Their name").fill(name)
    press(page, "Add player")


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()


def choose_game(page, game):
    page.locator("button.next-game", has_text=game).click()


def table_id_of(page):
    page.wait_for_url(lambda url: "/table/" in url or "/tv/" in url)
    return page.url.rsplit("/", 1)[1]


def stored(page):
    return json.loads(page.evaluate("localStorage.tableside"))


def until(page, condition):
    """Waits for something outside the page, while Playwright goes on handling the page's events."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "The condition never held"
        page.wait_for_timeout(25)
    return found


def caught_up(page):
    """Waits until the app has fetched what it leaves until its first page is on screen."""
    page.locator("html[data-caught-up]").wait_for(state="attached")


def expect_my_turn(page):
    expect(page).to_have_title("Your turn · Tableside")


def move_by_touch(page, game):
    expect_my_turn(page)
    until(page, lambda: make_move(page, game))


def wait_for_worker(page):
    until(page, lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
