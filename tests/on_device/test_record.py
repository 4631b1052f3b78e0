from tableside.on_device.referee import DeviceTable
from tests.support import expect


def test_a_record_from_a_device_is_taken_as_an_import(ala):
    seats = [{"player": "here-0", "name": "Gran"}, {"bot": "easy"}]
    saved = {"id": "here", "game": "victory", "seats": seats, "seed": "07" * 32, "bot_seed": "", "events": []}
    table = DeviceTable(saved, 1_800_000_000_000, "en")
    table.begin({"hints": True, "takebacks": True}, 0)
    table.move("here-0", table.view("here-0")["legal_moves"][0], None)
    table.resign("here-0")

    imported = expect(ala.post("/records", table.record()), 201)
    assert ([seat["name"] for seat in imported["seats"]], imported["places"]) == (["Gran", "Pixel"], [2, 1])
