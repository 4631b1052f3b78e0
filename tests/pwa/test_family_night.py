"""A TV, two phones and a tablet with two children play all three games, while one member is absent."""

import struct
from collections import Counter

from playwright.sync_api import expect

from tableside import app
from tableside.core import clock
from tableside.rooms import membership
from tableside.settings import Settings
from tableside.store.transaction import Actor, transaction
from tests.pwa.devices import SMALL_PHONE, SMALL_TV
from tests.pwa.fingers import Fingers, side_of, target_on, wrong_tile_on
from tests.pwa.network import hide
from tests.pwa.steps import add_guest, choose_game, press, sheet, stored, until
from tests.pwa.whole_game import play_out
from tests.support import Player
from tests.support import expect as answered
from tests.support.games import right_grab, sleep_until

TABLET = (1024, 640)
ADULTS, CHILDREN = ["Ala", "Bo"], ["Kit", "Olle"]
HANDICAPS_MS = {"Ala": 20_000, "Bo": 20_000, "Kit": 5000}


class Family:
    def __init__(self, devices, api):
        self.api, self.tv = api, devices.open("/", size=SMALL_TV)
        press(self.tv, "On a TV")
        code = self.tv.locator(".big-code").inner_text()
        self.room_id = api.get(f"/room-codes/{code}")["room_id"]
        self.pages, self.players = {}, {}
        for name, size in [("Ala", SMALL_PHONE), ("Bo", SMALL_PHONE), ("Kit", TABLET)]:
            page = self.pages[name] = devices.open(f"/room/{code}", size=size)
            page.get_by_label("Your name").fill(name)
            press(page, "Join")
            expect(page.get_by_label("Your name")).to_have_count(0)
        self.host, self.tablet = self.pages["Ala"], self.pages["Kit"]
        self.screens = [self.tv, *self.pages.values()]
        add_guest(self.tablet, "Olle")
        expect(self.tv.locator(".room-members li")).to_have_count(4)
        self.pages["Olle"] = self.tablet
        for kept in map(stored, self.screens[1:]):
            for person in (kept["player"], *kept.get("guests", ())):
                self.players[person["name"]] = Player(api.url, person["name"], person["token"])
        self.points = Counter()

    @property
    def series(self):
        return self.api.get(f"/rooms/{self.room_id}")["series"]

    def choose(self, game):
        choose_game(self.host, game)
        expect(self.tv.locator(".round-tables bdi")).to_have_count(4)
        expect(self.host.locator(".room-round")).to_contain_text("not here")

    def start(self):
        """Returns the table's id, and its names by seat."""
        press(self.host, "Start game")
        for page in self.screens:
            expect(page.locator(".playmat, .phone-cover").first).to_be_visible()
        [table] = self.series["round"]["tables"]
        names = [seat["name"] for seat in self.api.table(table["id"])["seats"]]
        assert sorted(names) == ADULTS + CHILDREN
        return table["id"], names

    def play_in_turns(self):
        table_id, names = self.start()
        hide(self.tv)
        play_out(
            self.api, table_id, *([by_name[name] for name in names] for by_name in (self.players, self.pages))
        )
        hide(self.tv, False)
        self.read_the_result(table_id, names)

    def read_the_result(self, table_id, names):
        """Returns the places, by name."""
        table = self.api.spectator.wait_for({"id": table_id}, lambda table: table["status"] == "finished")
        assert not any(seat["stand_in"] or seat["mostly_bot"] or seat["uncounted"] for seat in table["seats"])
        places = dict(zip(names, table["places"], strict=True))
        for name, own in places.items():
            beaten = sum(other > own for other in places.values()) + (table["places"].count(own) - 1) / 2
            self.points[name] += int(10 * beaten / 3 + 0.5)
        # A page that is opened afresh goes straight to the standings, where a board would linger on the end.
        self.host.reload()
        expect(self.host.locator(".standings > li")).to_have_count(4)
        return places

    def race(self):
        """The first round is by touch, both children's in one event. Olle wins the rest over the API."""
        table_id, names = self.start()
        boards = self.pages | {name: side_of(self.tablet, name) for name in CHILDREN}
        roller = boards[names[self.api.table(table_id)["to_act"][0]]]
        roller.get_by_role("button", name="Roll").tap()
        for name in ADULTS:
            target_on(boards[name], boards[name]).tap()
        Fingers(self.tablet).slap(target_on(self.tablet, boards["Kit"]), wrong_tile_on(boards["Olle"], 5))
        [first] = until(self.tv, lambda: self.api.events(table_id, "round_settled"))
        grabbed = {names[grab["seat"]]: grab["tile"] for grab in first["grabs"]}
        assert grabbed == dict.fromkeys(names, first["target"]) | {"Olle": "rosette-5"}
        assert names[first["winner"]] == "Kit"

        for page in self.screens:
            hide(page)
        while (table := self.api.spectator.wait_for({"id": table_id}, between_rounds))["to_act"]:
            state = answered(self.players[names[table["to_act"][0]]].move(table, {"type": "roll"}))["state"]
            sleep_until(state["reveal_at"])
            answered(self.players["Olle"].move(table, right_grab(state)))
        for page in self.screens:
            hide(page, False)
        return self.read_the_result(table_id, names)


def between_rounds(table):
    return table["state"]["phase"] == "roll"


def came_last_week(server, room_id, player):
    database = app.connect(Settings.from_environment({"TABLESIDE_DATA": str(server.data_dir)}).database_url)
    with transaction(database, clock.now() - 7 * clock.DAY, Actor(player.id)) as tx:
        membership.join(tx, room_id)
    database.close()


def test_nobody_is_stuck_wrongly_seated_or_wrongly_scored(devices, server, api, check):
    family = Family(devices, api)
    tv, host = family.tv, family.host
    came_last_week(server, family.room_id, api.player("Dag"))

    family.choose("Horses")
    press(host, "Handicaps")
    for name, handicap in HANDICAPS_MS.items():
        sheet(host).get_by_role("combobox", name=name).select_option(str(handicap))
    press(host, "Done")
    places = family.race()
    assert places["Olle"] == 1
    assert places["Kit"] <= places["Ala"] == places["Bo"]

    family.choose("Kraby")
    family.play_in_turns()

    family.choose("Victory")
    press(host, "Options")
    sheet(host).get_by_label("Short track").check()
    press(host, "Save")
    expect(host.get_by_role("dialog")).to_have_count(0)
    family.play_in_turns()
    # A phone that lags may still offer a turn that was played for it over the API.
    devices.expect_errors("409 (CONFLICT) at /api/v1/tables/")

    press(host, "End the evening")
    press(sheet(host), "End the evening")
    for page in family.screens:
        expect(page.locator(".award")).to_have_count(4)
    standings = family.series["standings"]
    assert {row["name"]: (row["points"], row["played"]) for row in standings} == {
        name: (points, 3) for name, points in family.points.items()
    }
    assert all(row["award"] for row in standings)
    expect(tv.locator(".awards bdi")).to_have_text([row["name"] for row in standings])
    expect(tv.locator(".awards strong")).to_have_text([f"{row['points']} points" for row in standings])
    assert tv.locator(".finale").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    check("tv-finale", tv)
    check("finale", host)

    with host.expect_download() as saving:
        press(host, "Save picture")
    assert struct.unpack(">x3s12xI", saving.value.path().read_bytes()[:20]) == (b"PNG", 1200)
    press(tv, "To the room")
    expect(tv.get_by_role("heading", name="Scan to join")).to_be_visible()
