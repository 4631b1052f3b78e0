"""The whole life of a family's server, with every player still themself."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tableside
from tableside.store.revisions import REVISIONS
from tests.pwa.family import Family, wait_to_be_at
from tests.pwa.steps import move_by_touch, press, sheet, stored, until
from tests.support import Player, Server, command
from tests.support import expect as answered

HAND = ".victory-hand [data-card]"
NEXT_MIGRATION = """
from alembic import op

revision, down_revision = "9000", "{last}"

def upgrade():
    op.execute("ALTER TABLE players ADD COLUMN motto TEXT")
"""


@pytest.fixture
def family(tmp_path):
    family = Family(Server(tmp_path / "data"))
    with family.server:
        yield family


def next_release(folder):
    """This one, with one more migration."""
    package = shutil.copytree(Path(tableside.__file__).parent, folder / "tableside")
    migration = package / "store/migrations/versions/9000_mottos.py"
    migration.write_text(NEXT_MIGRATION.format(last=REVISIONS[-1]))
    return folder


def give_name(page, name, button="Join"):
    page.get_by_label("Your name").fill(name)
    press(page, button)


def test_an_evening_a_changed_address_a_lost_phone_a_restore_and_an_upgrade(devices, family, tmp_path):
    server, requested = family.server, []

    def phone(url):
        page = devices.open(None)
        page.on("request", lambda request: requested.append(request.url))
        page.goto(url)
        return page

    # The evening. Mum opens the owner's link, and Bo scans the room's code. Both end up at the lasting name.
    mum = phone(f"{family.first}/owner#{family.admin('owner')['code']}")
    wait_to_be_at(mum, family.lasting)
    give_name(mum, "Mum", "Become the owner")
    expect(mum.get_by_role("button", name="Invite somebody")).to_be_visible()
    host = Player(server.url, "Mum", stored(mum)["player"]["token"])
    room = answered(host.post("/rooms", {"name": "Family"}), 201)
    path = f"/rooms/{room['id']}"
    bo = phone(f"{family.first}/room/{room['code']}")
    wait_to_be_at(bo, family.lasting)
    give_name(bo, "Bo")
    expect(bo.get_by_role("heading", name="Keep your seat safe")).to_be_visible()
    bos = stored(bo)["player"]
    bo_by_api = Player(server.url, "Bo", bos["token"])
    table = bo_by_api.start(bo_by_api.host("victory", guests=[host], pace="async"))
    game, everybody = f"/table/{table['id']}", [stored(mum)["player"]["id"], bos["id"]]

    # The router gives the laptop another address. Bo scans the new code, and is asked for no name.
    bo.goto(f"{family.second}/room/{room['code']}")
    wait_to_be_at(bo, family.lasting)
    expect(bo.get_by_role("heading", name="Keep your seat safe")).to_be_visible()
    bo.goto(family.lasting)

    # Bo's phone is lost. On a new one he types his name, and Mum lets him in with one tap.
    new = phone(f"{family.second}/room/{room['code']}")
    wait_to_be_at(new, family.lasting)
    new.get_by_label("Your name").fill("bo")
    press(new, "That is me")
    press(new, "Yes, I am Bo")
    number = sheet(new).locator(".big-code").inner_text()
    expect(mum.locator(".banner")).to_contain_text(f"only if Bo shows you the number {number}")
    press(mum, "Sign them in")
    expect(new.get_by_text("Welcome back, Bo.")).to_be_visible()
    expect(bo.locator(".banner")).to_contain_text("signed another device in as you")
    expect(new.locator(".banner")).to_have_count(0)
    bo.close()

    # Mum downloads a backup. Bo moves, the store is destroyed, and the backup gives him that turn again.
    with mum.expect_download() as download:
        press(mum, "Download a backup")
    download.value.save_as(tmp_path / "backup.db")
    new.goto(family.lasting + game)
    move_by_touch(new, "victory")
    expect(new.locator(HAND)).to_have_count(6)
    until(new, lambda: stored(new)["outbox"] == [])
    server.stop()
    (server.data_dir / "tableside.db").write_bytes(b"Nothing is left." * 1000)
    restored = command("restore", tmp_path / "backup.db", "--yes", "--data", server.data_dir)
    assert restored.returncode == 0, restored.stderr
    server.start()
    expect(new.locator(HAND)).to_have_count(7)

    # The next release migrates the store, and the game goes on.
    server.stop()
    server.env["PYTHONPATH"] = next_release(tmp_path / "next")
    server.start()
    assert len(list(server.data_dir.glob("backups/*-before-upgrade.db"))) == 1
    new.goto(family.second + game)
    wait_to_be_at(new, family.lasting)
    move_by_touch(new, "victory")
    mum.goto(family.lasting + game)
    move_by_touch(mum, "victory")

    assert [stored(page)["player"]["id"] for page in (mum, new)] == everybody
    assert [member["id"] for member in answered(host.get(path))["members"]] == everybody
    assert answered(host.get("/me"))["owner"]
    tokens = [host.token, bos["token"], stored(new)["player"]["token"]]
    assert [url for url in requested if any(token in url for token in tokens)] == []
    devices.close()
    devices.expect_errors("net::ERR_")
