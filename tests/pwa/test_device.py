"""What the app asks of the phone. No display or motor is here, so the calls are noted."""

from playwright.sync_api import expect

from tests.pwa.steps import expect_my_turn, press, until

NOTE_CALLS = """
window.calls = [];
navigator.vibrate = (pattern) => calls.push(`vibrate ${pattern}`);
navigator.wakeLock.request = async () => {
    calls.push("lock");
    return { release: () => calls.push("release") };
};
"""
TURN = "vibrate 60,50,60"


def open_table(devices, table_id, player, **settings):
    page = devices.open(None, player=player, secure=True, service_workers="block", settings=settings)
    page.add_init_script(NOTE_CALLS)
    page.goto(f"/table/{table_id}")
    return page


def calls_when_my_turn_comes(devices, api, ala, bo, **settings):
    table_id = api.started("victory", [bo, ala])
    page = open_table(devices, table_id, ala, **settings)
    press(page, "Menu")  # A page may vibrate only once it has been touched.
    api.move(bo, table_id)
    expect_my_turn(page)
    return page.evaluate("calls")


def test_my_turn_vibrates_unless_that_is_switched_off(devices, api, ala, bo):
    assert calls_when_my_turn_comes(devices, api, ala, bo) == ["lock", TURN]
    assert calls_when_my_turn_comes(devices, api, ala, bo, vibration=False) == ["lock"]


def test_the_display_stays_awake_until_the_table_is_left(devices, api, ala, bo):
    page = open_table(devices, api.started("victory", [bo, ala]), ala)
    until(page, lambda: page.evaluate("calls") == ["lock"])
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("article", name="Kraby")).to_be_visible()
    assert page.evaluate("calls") == ["lock", "release"]
