"""Who holds the phone, and what the app says of them. The server is the truth."""

import json

from playwright.sync_api import expect

from tests import support
from tests.pwa.steps import add_guest, join, press, sheet, stored, until
from tests.pwa.toasts import expect_toast, record_toasts

BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
"""


def name_of(player):
    return support.expect(player.get("/me"))["name"]


def names_at(api, table):
    return [seat["name"] for seat in api.table(table["id"])["seats"]]


def second_device(player):
    code = support.expect(player.post("/me/transfers", {}), 201)["code"]
    signed_in = support.expect(player.post("/transfers", {"code": code}), 201)
    other = support.Player(player.url, player.name, signed_in["token"])
    other.id = player.id
    return other


def test_another_name_at_join_is_a_guests(devices, api, ala, bo):
    table = bo.host("kraby")
    page = devices.open(f"/join/{table['code']}", player=ala)
    page.get_by_label("Your name").fill("Cruz")
    expect(page.get_by_text("This phone belongs to Ala.")).to_be_visible()
    join(page, "Cruz")
    assert (names_at(api, table), name_of(ala)) == (["Bo", "Cruz"], "Ala")


def test_the_owner_can_say_that_the_other_name_is_theirs(devices, api, ala, bo):
    table = bo.host("kraby")
    page = devices.open(f"/join/{table['code']}", player=ala)
    page.get_by_label("Your name").fill("Alicja")
    page.get_by_label("I am Ala: change my name").check()
    press(page, "Join")
    until(page, lambda: names_at(api, table) == ["Bo", "Alicja"])
    assert name_of(ala) == "Alicja"


def test_a_handover_with_a_wrong_code_renames_nobody(devices, ala):
    page = devices.open("/handover/AAAA-AAAA-AAAA-AAAA", player=ala)
    page.get_by_label("Your name").fill("Cruz")
    page.get_by_label("I am Ala: change my name").check()
    press(page, "Take the seat")
    expect(page.get_by_role("alert")).to_contain_text("That code is wrong")
    assert name_of(ala) == stored(page)["player"]["name"] == "Ala"
    devices.expect_errors("404")


def test_a_second_device_learns_a_new_name_and_can_save_the_old_one(devices, ala):
    support.expect(ala.request("PATCH", "/me", {"name": "Alicja"}))
    page = devices.open("/settings", player=second_device(ala))
    expect(page.get_by_label("Your name")).to_have_value("Alicja")

    support.expect(ala.request("PATCH", "/me", {"name": "Ola"}))
    press(page, "Save")
    until(page, lambda: name_of(ala) == "Alicja")


def test_a_signed_out_device_does_not_claim_to_have_deleted_the_player(devices, ala):
    page = devices.open("/settings", player=second_device(ala))
    press(page, "Delete my player")
    support.expect(ala.delete("/me/other-devices"), 204)
    record_toasts(page)
    press(sheet(page), "Delete my player")
    expect_toast(page, "Nothing was deleted")
    expect(page.get_by_role("button", name="Delete my player")).to_have_count(0)
    assert name_of(ala) == "Ala"
    devices.expect_errors("401")


def test_a_sign_up_whose_answer_is_lost_makes_no_second_player(devices, api, bo):
    table = bo.host("kraby")
    page = devices.open(f"/join/{table['code']}")
    made = []

    def lose_the_answer(route):
        made.append(route.fetch(url=f"{api.url}/api/v1/players").json()["id"])
        route.abort()

    page.route("**/players", lose_the_answer)
    page.get_by_label("Your name").fill("Al")
    press(page, "Join")
    until(page, lambda: len(made) > 1)
    page.reload()
    page.unroute_all(behavior="ignoreErrors")
    join(page, "Ala")
    assert set(made) == {stored(page)["player"]["id"]}
    assert (names_at(api, table), stored(page)["secrets"]) == (["Bo", "Ala"], {})
    devices.expect_errors("net::ERR_FAILED")


def test_a_name_that_cannot_be_taken_is_told_why(devices):
    field = devices.open("/settings").get_by_label("Your name")
    faults = {
        "a" * 41: "A name can have at most 40 characters. This one has 41.",
        "\u200b": "Type a name that can be seen.",
        "🦀" * 40: "",
    }
    for name, fault in faults.items():
        field.fill(name)
        expect(field).to_have_js_property("validationMessage", fault)


def test_a_name_never_turns_its_sentence_round(devices):
    page = devices.open("/settings", inside=True)
    expect(page.get_by_label("Your name")).to_be_visible()
    # Where some of the sentence's own characters are drawn, before the name and after it.
    places = """async (name) => {
        const { t, listOf } = await source("pwa/src/ui/words.ts");
        const text = new Text(t("log.started", { name: listOf([name, "1", "2"]) }));
        document.body.appendChild(document.createElement("pre")).append(text);
        return [...text.data.matchAll(/[12ginf]/g)].map(({ index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + 1);
            return range.getBoundingClientRect().left;
        });
    }"""
    for name in ["\u202eAla", "\u2069\u202eAla", "\u2067Ala", "\u2068\u202e\u2069x", "שרה", "👨‍👩‍👧"]:
        lefts = page.evaluate(places, name)
        assert len(lefts) > 5
        assert lefts == sorted(lefts), name


def test_blocked_storage_is_warned_of_before_joining(devices, bo):
    path = f"/join/{bo.host('kraby')['code']}"
    page = devices.open(path)
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.get_by_text("a reload will lose your seat")).to_have_count(0)
    page.add_init_script(BLOCK_STORAGE)
    page.goto(path)
    expect(page.get_by_text("a reload will lose your seat")).to_be_visible()
    join(page, "Ala")


def test_guests_follow_a_transfer_and_leave_with_a_sign_out(devices, api, ala):
    table = ala.host("kraby")
    page = devices.open(f"/table/{table['id']}", player=ala)
    for count in (1, 2):
        add_guest(page, "Bo")
        expect(page.get_by_text("On this phone", exact=True)).to_have_count(count)
    assert names_at(api, table) == ["Ala", "Bo", "Bo"]

    other = devices.open(f"/transfer/{support.expect(ala.post('/me/transfers', {}), 201)['code']}")
    press(other, "Use code")
    other.locator(".table-link").click()
    expect(other.get_by_text("On this phone", exact=True)).to_have_count(2)

    support.expect(ala.delete("/me/other-devices"), 204)
    expect(other.get_by_label("Your name")).to_be_visible()
    assert (stored(other)["player"], stored(other)["guests"]) == (None, [])
    devices.expect_errors("401")


def test_what_the_first_release_stored_opens_whole(devices, api, ala, bo, cy):
    def entry(player):
        return {"id": player.id, "name": player.name, "token": player.token}

    table = ala.host("victory", guests=[bo], pace="async")
    ala.start(table, first_seat=1)
    notes = {"seen": 0, "commitment": table["commitment"], "nonces": {bo.id: "ab" * 16}, "company": [0, 1]}
    gone = {"id": "gone", "name": "Deleted", "token": cy.token[::-1]}
    settings = {"language": "sv", "sound": False, "vibration": True, "controller": False}
    document = {
        "format": 1,
        "player": entry(ala),
        "guests": [gone, entry(bo)],
        "screen": entry(cy),
        "settings": settings,
        "tables": {table["id"]: notes},
        "push": None,
    }
    page = devices.open(None)
    page.goto("/icons/icon.svg")
    page.evaluate("(text) => { localStorage.tableside = text }", json.dumps(document))
    page.goto("/")

    expect(page.locator(".table-link")).to_contain_text("Din tur")
    until(page, lambda: len(stored(page)["guests"]) == 1)
    now = stored(page)
    (adopted,) = support.expect(ala.get("/me/guests"))["guests"]
    assert (adopted["id"], adopted["token"]) == (bo.id, now["guests"][0]["token"])
    assert now["settings"].items() >= settings.items()
    assert all(now[field] == document[field] for field in ("format", "player", "screen", "tables"))
    devices.expect_errors("422", "favicon.ico")
