"""A tap does what was meant. The page's timers are stopped, so a hasty tap is hasty on any machine."""

from playwright.sync_api import expect

from tests.pwa.devices import SMALL_PHONE
from tests.pwa.games.positions import stop_timers
from tests.pwa.steps import add_guest, aim_at, press, settled, sheet, tap_at

SETTLE_MS = 500

# Draws a row of buttons that note their taps. The one named "more" redraws the row from its own handler.
STAGE = """() => {
    function make(tag, attributes, ...children) {
        const element = document.createElement(tag);
        for (const [name, value] of Object.entries(attributes ?? {})) element.setAttribute(name, value);
        element.append(...children);
        return element;
    }
    const root = document.getElementById("app");
    window.taps = [];
    window.draw = (keys, attributes) => {
        const tap = (key) => (taps.push(key), key === "more" && draw(["under", "beside"]));
        const row = keys.map((key) => make("button", { "data-key": key }, key));
        for (const button of row) button.style.width = "40%";
        for (const button of row) button.onclick = () => tap(button.dataset.key);
        root.replaceChildren(make("div", attributes, ...row));
    };
}"""


def stage(devices, keys):
    """A page that shows these buttons, with its timers stopped, and the places of the buttons."""
    page = devices.open(inside=True)
    expect(page.get_by_role("article").first).to_be_visible()
    page.evaluate(STAGE)
    stop_timers(page)
    draw(page, keys)
    page.clock.run_for(SETTLE_MS)
    return page, [page.get_by_role("button", name=key).bounding_box() for key in keys]


def draw(page, keys, attributes=None):
    page.evaluate("([keys, attributes]) => draw(keys, attributes)", [keys, attributes])


def taps_taken(page, *places):
    for place in places:
        tap_at(page, place)
    return page.evaluate("taps.splice(0)")


def test_a_control_takes_no_tap_just_after_it_appeared_moved_or_changed_its_meaning(devices):
    page, places = stage(devices, ["a", "b"])
    for keys, attributes, at_once in [
        (["a", "b"], None, ["a", "b"]),
        (["a", "c"], None, ["a"]),
        (["c", "a"], None, []),
        (["c", "a"], {"data-meaning": "Bo"}, []),
        (["d", "e"], {"data-unguarded": True}, ["d", "e"]),
    ]:
        draw(page, keys, attributes)
        page.clock.run_for(SETTLE_MS - 50)
        draw(page, keys, attributes)
        assert taps_taken(page, *places) == at_once
        page.clock.run_for(50)
        assert taps_taken(page, *places) == keys


def test_quick_play_goes_on_to_what_my_own_tap_brought_up_but_a_double_tap_does_not(devices):
    page, (left, right) = stage(devices, ["more", "other"])
    assert taps_taken(page, left, left, right) == ["more", "beside"]


def test_a_key_pressed_twice_does_not_go_on_to_a_new_control(devices):
    page, _ = stage(devices, ["a"])
    for key in ["b", "c"]:
        draw(page, [key])
        page.get_by_role("button", name=key).press("Enter")
    assert taps_taken(page) == ["b"]


def test_a_double_tap_does_not_fall_through_a_sheet(devices, api, ala):
    table_id = api.lobby("victory", [ala], bots=1)
    page = devices.open(f"/table/{table_id}", player=ala)
    rules = aim_at(page.get_by_role("button", name="How to play"))
    stop_timers(page)
    tap_at(page, rules)
    tap_at(page, {**rules, "y": -rules["height"] / 2 + 2})
    expect(sheet(page)).to_be_visible()
    page.clock.resume()
    press(page, "Close")

    start = aim_at(page.get_by_role("button", name="Start game"))
    press(page, "Add a player on this phone")
    page.get_by_label("Their name").fill("Bo")
    add = aim_at(page.get_by_role("button", name="Add player"))
    page.clock.pause_at(7200)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    tap_at(page, add)
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap_at(page, start)
    page.clock.resume()
    settled(page)
    assert [url for url in asked if url.endswith("/start")] == []


def test_a_double_tap_removes_one_player(devices, api):
    players = [api.player(name) for name in ("Ala", "Bo", "Cy")]
    page = devices.open(f"/table/{api.lobby('victory', players)}", player=players[0])
    remove = aim_at(page.get_by_role("button", name="Remove Bo"))
    stop_timers(page)
    removals = []
    page.on("request", lambda request: request.method == "DELETE" and removals.append(request))
    tap_at(page, remove)
    expect(page.locator(".seat-list bdi")).to_have_text(["Ala", "Cy"])
    tap_at(page, remove)
    page.clock.run_for(SETTLE_MS)
    assert len(removals) == 1
    tap_at(page, remove)
    expect(page.locator(".seat-list bdi")).to_have_text(["Ala"])


def test_a_tap_meant_for_one_players_cover_does_not_lift_the_next(devices, api, ala):
    table_id = api.lobby("victory", [ala])
    page = devices.open(f"/table/{table_id}", player=ala)
    add_guest(page, "Bo")
    expect(page.locator(".seat-list bdi")).to_have_count(2)
    api.start(ala, table_id)
    show = aim_at(page.get_by_role("button", name="Show my hand"))
    stop_timers(page)
    api.move(ala, table_id)
    cover = page.get_by_role("heading", name="Pass the phone to Bo")
    expect(cover).to_be_visible()
    page.evaluate("addEventListener('click', ({ target }) => (window.tapped = target.tagName), true)")
    page.clock.run_for(150)
    tap_at(page, show)
    assert page.evaluate("tapped") != "BUTTON"

    page.clock.resume()
    press(page, "Show my hand")
    expect(page.locator(".victory-hand")).to_be_visible()


def test_back_closes_one_sheet_at_a_time_and_then_leaves_the_page(devices):
    page = devices.open("/settings")
    page.get_by_role("link", name="Home").click()
    press(page, "Use as table screen")
    press(sheet(page), "Kraby")
    games = page.get_by_role("article").first.element_handle()
    for still_open in [1, 0]:
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(still_open)
    assert games.evaluate("games => games.isConnected")

    press(page, "Use as table screen")
    press(page, "Close")
    page.evaluate("history.back()")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()


def test_toasts_and_banners_lie_below_the_top_bar(devices, api, ala, bo):
    page = devices.open(
        f"/table/{api.started('victory', [ala, bo])}", player=ala, size=SMALL_PHONE, inside=True
    )
    expect(page.locator(".playmat")).to_be_visible()
    settled(page)
    stop_timers(page)
    page.evaluate("source('pwa/src/ui/toast.ts').then(({ toast }) => void toast('A hint'))")
    bar = page.locator(".top-bar").bounding_box()
    for banner in [".toast", "#connection"]:
        top = page.locator(banner).evaluate("banner => banner.getBoundingClientRect().top")
        assert top >= bar["y"] + bar["height"]


def test_a_page_that_comes_after_an_empty_moment_is_guarded_too(devices):
    page, places = stage(devices, ["a"])
    for keys in [[], ["b"]]:
        draw(page, keys)
    assert taps_taken(page, *places) == []
