"""A phone that has one release cached moves on to the next."""

import json
import re
import shutil
import subprocess

from playwright.sync_api import expect

from tests.pwa.steps import expect_my_turn, press, stored, until, wait_for_worker
from tests.pwa.tables import Api
from tests.support import Player, api_alone
from tests.support.builds import APP, ROOT

# All of release 0.2.0 that an update depends on: its worker's address, its cache's name and its message.
OLD_APP = {
    "index.html": """
        <!doctype html><link rel="icon" href="data:,">
        <button>Update</button><script src="/app.js"></script>""",
    "app.js": """
        navigator.serviceWorker.register("/sw.js").then((registration) => {
            document.querySelector("button").onclick = () => {
                navigator.serviceWorker.oncontrollerchange = () => location.reload();
                registration.waiting.postMessage("take-over");
            };
        });""",
    "sw.js": """
        const cache = caches.open("tableside-0123456789abcdef");
        oninstall = (event) => event.waitUntil(cache.then((kept) => kept.addAll(["./", "app.js"])));
        onactivate = (event) => event.waitUntil(clients.claim());
        onfetch = (event) =>
            event.respondWith(caches.match(event.request.mode === "navigate" ? "./" : event.request));""",
}
HAS_NEXT = "navigator.serviceWorker.ready.then((found) => found.update()).then(({ waiting }) => !!waiting)"


def build_with_other_words(sources, into, old, new):
    shutil.copytree(ROOT / "pwa", sources / "pwa")
    for name in ("package.json", "tsconfig.json", "vite.config.ts"):
        shutil.copy(ROOT / name, sources)
    (sources / "node_modules").symlink_to(ROOT / "node_modules")
    for english in sources.glob("pwa/**/locales/en.ts"):
        english.write_text(english.read_text("utf-8").replace(old, new), "utf-8")
    subprocess.run(
        ["npm", "run", "build", "--", "--outDir", into], cwd=sources, check=True, capture_output=True
    )


def test_a_release_opens_offline_and_the_next_takes_over_after_one_prompt(devices, tmp_path):
    release = shutil.copytree(APP, tmp_path / "release")
    with api_alone(tmp_path / "data", env={"TABLESIDE_PWA_DIR": str(release)}) as server:
        api = Api(server)
        ala = api.player("Ala")
        table_id = api.started("victory", [ala, api.player("Bo")])
        page = devices.open(player=ala, secure=True, port=server.port)
        wait_for_worker(page)
        page.evaluate("fetch('/api/v1/games').then((answer) => answer.json())")
        other_tab = page.context.new_page()
        page.goto(f"/table/{table_id}")
        expect_my_turn(page)

        server.stop()
        other_tab.goto("/")
        expect(other_tab.get_by_role("article")).to_have_count(3)
        for game in ["horses", "kraby", "victory"]:
            other_tab.goto(f"/rules/{game}")
            expect(other_tab.get_by_role("listitem").first).to_be_visible()
        assert other_tab.evaluate("fetch('/api/v1/games').then(() => 'answered', () => 'failed')") == "failed"
        other_tab.close()

        build_with_other_words(tmp_path / "sources", release, ': "Menu"', ': "More"')
        server.start()
        press(page, "Update")
        expect(page.get_by_role("button", name="More")).to_be_visible()
        expect_my_turn(page)
        expect(page.get_by_text("A new version is ready.")).to_be_hidden()
        assert len(page.evaluate("caches.keys()")) == 1
        page.close()
    devices.expect_errors("net::ERR_")


def test_the_download_and_its_games_outlast_an_update(devices, tmp_path):
    release = shutil.copytree(APP, tmp_path / "release")
    with api_alone(tmp_path / "data", env={"TABLESIDE_PWA_DIR": str(release)}) as server:
        page = devices.open("/offline", secure=True, port=server.port)
        press(page, "Download")
        press(page, "Victory")
        press(page, "Play against bots")
        expect_my_turn(page)
        hand = page.locator(".victory-hand").text_content()

        server.stop()
        worker = release / "sw.js"
        worker.write_text(re.sub(r'"[0-9a-f]{16}"', '"the-next-release"', worker.read_text("utf-8")), "utf-8")
        server.start()
        until(page, lambda: page.evaluate(HAS_NEXT))
        with page.expect_event("load"):
            press(page, "Update")
        until(
            page, lambda: page.evaluate("caches.keys()") == ["tableside engine", "tableside-the-next-release"]
        )
    page.reload()
    expect_my_turn(page)
    assert page.locator(".victory-hand").text_content() == hand
    page.close()
    devices.expect_errors("net::ERR_")


def test_a_phone_with_release_0_2_0_keeps_its_player_its_guest_and_its_move(devices, tmp_path):
    release = tmp_path / "release"
    release.mkdir()
    for name, text in OLD_APP.items():
        (release / name).write_text(text)
    with api_alone(tmp_path / "data", env={"TABLESIDE_PWA_DIR": str(release)}) as server:
        api = Api(server)
        ala = api.player("Ala")
        guest = ala.post("/me/guests", {"name": "Gran"}).json()
        table = ala.look({"id": api.started("victory", [ala, Player(server.url, "Bo")])})
        move = {
            "key": "kept",
            "table": table["id"],
            "game": "victory",
            "player": ala.id,
            "seat": 0,
            "madeAt": 0,
        }
        document = {
            "format": 1,
            "player": {"id": ala.id, "name": "Ala", "token": ala.token},
            "guests": [guest | {"adopted": True}],
            "settings": {"language": None, "sound": False, "vibration": True},
            "outbox": [
                move
                | {
                    "after": table["version"],
                    "body": {"move": table["legal_moves"][0], "version": table["version"]},
                }
            ],
        }
        page = devices.open(None, secure=True, port=server.port)
        page.goto("/")
        wait_for_worker(page)
        page.evaluate("(text) => localStorage.setItem('tableside', text)", json.dumps(document))

        server.stop()
        shutil.rmtree(release)
        shutil.copytree(APP, release)
        server.start()
        page.goto(f"/table/{table['id']}")
        until(page, lambda: page.evaluate(HAS_NEXT))
        press(page, "Update")

        expect(page.locator(".playmat")).to_be_visible()
        until(page, lambda: stored(page)["outbox"] == [])
        assert [event["card"] for event in api.events(table["id"], "card_played")] == [
            table["legal_moves"][0]["card"]
        ]
        kept = stored(page)
        assert [each["token"] for each in (kept["player"], *kept["guests"])] == [ala.token, guest["token"]]
        assert kept["settings"]["sound"] is False
        assert "tableside-0123456789abcdef" not in page.evaluate("caches.keys()")
        page.close()
