"""A TV has room for an ordinary name, so none is broken or cut there."""

from tests.pwa.devices import TV, resize
from tests.pwa.reading import cut_text
from tests.rooms.club import Club

NAMES = ["Mohamed", "Margaux", "Mariusz", "Wojtuch", "Hannelo", "William"]


def test_a_name_of_seven_letters_is_whole_all_through_a_game_night(devices, api):
    club = Club([api.player(name) for name in NAMES])
    tv = devices.open(f"/screen/{club.id}", size=TV)
    faults = []

    def look_at(selector):
        tv.locator(selector).first.wait_for()
        for size in [TV, (1280, 720), (960, 540)]:
            resize(tv, size)
            tv.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
            faults.extend((selector, size, fault) for fault in cut_text(tv))

    look_at(".nameplate")
    club.deal("victory")
    [table] = club.start()
    look_at(".playmat")
    club.finish(table)
    look_at(".standings")
    assert club.host.post(f"{club.path}/end", {}).ok
    look_at(".room-podium")
    assert faults == []
