import shutil

from playwright.sync_api import expect

from tests.pwa.steps import expect_my_turn, move_by_touch, stored, until
from tests.pwa.tables import Api
from tests.support import api_alone

HAND = ".victory-hand [data-card]"


def test_an_open_page_takes_the_servers_truth_after_a_restore(devices, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with api_alone(data) as server:
        api = Api(server)
        ala = api.player("Ala")
        table_id = api.started("victory", [ala, api.player("Bo")])
        server.stop()
        shutil.copytree(data, backup)
        server.start()
        page = devices.open(f"/table/{table_id}", player=ala, port=server.port)
        move_by_touch(page, "victory")
        expect(page.locator(HAND)).to_have_count(6)
        # The feed can show a move before its answer comes, and until then the phone would send it again.
        until(page, lambda: stored(page)["outbox"] == [])

        server.stop()
        shutil.rmtree(data)
        backup.rename(data)
        server.start()
        expect_my_turn(page)
        expect(page.locator(HAND)).to_have_count(7)
        move_by_touch(page, "victory")
        expect(page.locator(HAND)).to_have_count(6)
        assert len(until(page, lambda: api.events(table_id, "card_played"))) == 1
        page.close()
    devices.expect_errors("net::ERR_")
