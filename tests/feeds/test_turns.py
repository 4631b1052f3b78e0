from concurrent.futures import ThreadPoolExecutor

from tableside.feeds.turns import Turns
from tests.support import expect


def test_a_phones_lists_wait_for_its_turn_and_nobody_elses_do(local):
    ala, bo = local.players("Ala", "Bo")
    kit = local.player(token=expect(ala.post("/me/guests", {"name": "Kit"}), 201)["token"])
    with ThreadPoolExecutor() as pool:
        with local.runtime.feeds[Turns].taken_by(ala.id):
            waiting = [pool.submit(ala.get, "/me/feed"), pool.submit(kit.get, "/me/tables")]
            for path in ("/me/feed", "/me/tables") * 5:
                expect(bo.get(path))
            assert not any(each.done() for each in waiting)
        assert all(each.result().ok for each in waiting)
