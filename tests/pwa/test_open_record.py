import json

from playwright.sync_api import expect

from tests.pwa.steps import press, table_id_of
from tests.pwa.toasts import expect_toast, record_toasts

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_record_is_opened_from_a_file_or_by_dropping_it(devices, api, ala, bo):
    table_id = api.started("kraby", [ala, bo])
    assert bo.post(f"/tables/{table_id}/resign").ok
    record = ala.get(f"/tables/{table_id}/record")

    page = record_toasts(devices.open(player=ala))
    with page.expect_file_chooser() as chooser:
        press(page, "Open a record")
    chooser.value.set_files({"name": "game.json", "mimeType": "application/json", "buffer": record.content})
    assert table_id_of(page) != table_id
    expect(page.get_by_role("heading", name="Ala wins!")).to_be_visible()

    page.goto("/")
    expect(page.locator("details", has_text="Opened records").get_by_role("link")).to_contain_text("Ala won")
    for text, why in [
        ("not a game", "not a record that this server can read"),
        (json.dumps(record.json() | {"seed": "00" * 32}), "goes wrong at event 1,"),
        (" " * (4 * 2**20 + 1), "too large"),
    ]:
        page.evaluate(DROP, text)
        expect_toast(page, why)
    page.evaluate(DROP, record.text)
    expect(page.get_by_role("button", name="Replay")).to_be_visible()
    devices.expect_errors("422")
