from playwright.sync_api import expect

from tests.pwa.devices import LANDSCAPE, SMALL_PHONE, TV, resize
from tests.pwa.steps import add_guest, press, sheet, until
from tests.support import expect as answer

MARKUP = "<img src=x onerror=alert(1)> {name} **hello**"
NOTE_REACTIONS = """
    window.floated = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        const reactions = added.filter((node) => node.matches?.(".floating-reaction"));
        floated.push(...reactions.map((node) => node.textContent));
    }).observe(document, { childList: true, subtree: true });
"""


def say(player, table_id, **message):
    answer(player.post(f"/tables/{table_id}/messages", message), 201)


def unread(player):
    return sum(table["unread"] for table in answer(player.get("/me/tables"))["tables"])


def test_a_message_is_marked_until_it_is_read_and_stays_text(devices, api, ala, bo):
    table_id = api.started("kraby", [ala, bo], pace="async")
    page = devices.open(player=ala)
    link = page.locator(".table-link")
    expect(link).to_be_visible()
    say(bo, table_id, text=MARKUP)
    expect(link).to_contain_text("1 new message")
    link.click()
    press(page, "Talk: 1 new message")
    said = page.locator(".bubble p")
    expect(said).to_have_text([MARKUP])

    page.get_by_label("Message").fill("x" * 501)
    press(page, "Send")
    assert "at most 500" in page.get_by_label("Message").evaluate("input => input.validationMessage")
    page.get_by_label("Message").fill("Hi")
    press(page, "Send")
    expect(said).to_have_text([MARKUP, "Hi"])
    say(bo, table_id, text="Your move")
    expect(said).to_have_text([MARKUP, "Hi", "Your move"])
    assert unread(ala) == 0

    page.get_by_label("Mute this table").check()
    until(page, lambda: answer(ala.get(f"/tables/{table_id}/messages"))["muted"])

    press(page, "Close")
    react, board = page.get_by_role("button", name="Reactions"), page.locator(".board-area")
    expect(react).to_be_hidden()
    without_reactions = {}
    for size in (SMALL_PHONE, LANDSCAPE):
        resize(page, size)
        without_reactions[size] = board.bounding_box()
    press(page, "Talk")
    page.get_by_label("Mute this table").uncheck()
    press(page, "Close")
    for size, box in without_reactions.items():
        resize(page, size)
        expect(react).to_be_in_viewport(ratio=1)
        assert board.bounding_box() == box


def test_a_reaction_floats_up_everywhere_once_and_a_screen_gets_no_text(devices, api, ala, bo):
    table_id = api.lobby("victory", [ala, bo])
    say(bo, table_id, reaction="wave")
    phone, screen = devices.open(None, player=ala), devices.open(None, size=TV)
    for page, view in [(phone, "table"), (screen, "tv")]:
        page.add_init_script(NOTE_REACTIONS)
        page.goto(f"/{view}/{table_id}")
    add_guest(phone, "Olle")
    expect(screen.locator(".seat-list")).to_contain_text("Olle")

    say(bo, table_id, text="A secret plan")
    press(phone, "Talk: 1 new message")
    phone.get_by_role("combobox", name="From").select_option(label="Olle")
    press(sheet(phone), "Well played")
    for page in (phone, screen):
        assert until(page, lambda page=page: page.evaluate("floated")) == ["👏Olle"]
    api.start(ala, table_id)
    press(phone, "Reactions")
    press(phone, "Wow")
    until(screen, lambda: screen.evaluate("floated")[-1].startswith("😮"))
    assert "secret plan" not in screen.content()
    expect(screen.get_by_role("button", name="Talk")).to_have_count(0)


def test_a_writer_who_has_left_the_lobby_can_be_blocked(devices, ala, bo):
    table_id = ala.host("kraby", guests=[bo])["id"]
    say(bo, table_id, text="Boo")
    answer(bo.delete(f"/tables/{table_id}/seats/1"))
    page = devices.open(player=ala)
    page.locator(".table-link").click()
    press(page, "Talk: 1 new message")
    page.locator(".bubble .person").click()
    page.get_by_role("button", name="Block").last.click()
    expect(page.get_by_text("You have blocked").first).to_be_visible()
    assert [each["id"] for each in answer(ala.get("/me/blocks"))["players"]] == [bo.id]
