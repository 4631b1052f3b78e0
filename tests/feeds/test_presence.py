from sqlalchemy import text

from tableside.tables.sources import visitors as presence
from tests.feeds.following import Asking, Stream, feed_of
from tests.support import Player, expect, wait_until


def test_a_phone_counts_for_its_guests_and_a_watcher_from_when_they_sit_down(server, ala, bo, spectator):
    guest = Player(server.url, token=expect(ala.post("/me/guests", {"name": "Gus"}), 201)["token"])
    table = ala.host("victory", guests=[guest])
    with Stream(spectator, feed_of(table)) as watching, Stream(bo, feed_of(table)):
        assert watching.next("presence") == {"type": "presence", "seats": []}
        with Stream(guest, feed_of(table)):
            assert watching.next("presence")["seats"] == [0, 1]
            expect(bo.post(f"/tables/{table['id']}/seats"), 201)
            assert watching.next("presence")["seats"] == [0, 1, 2]


def test_asking_again_makes_no_blink_and_no_write(local, monkeypatch):
    monkeypatch.setattr(presence, "LINGER_SECONDS", 600)
    ala, bo = local.players("Ala", "Bo")
    table = ala.host("kraby", guests=[bo])
    alas, bos = Asking(ala, feed_of(table)), Asking(bo, feed_of(table))
    alas.news()
    assert bos.news("presence") == [{"type": "presence", "seats": [0, 1]}]

    def count(rows):
        with local.database.read() as session:
            return session.value(text(f"SELECT count(*) FROM {rows}"))

    wait_until(lambda: count("visits") == 2)
    commits = count("wakeups")
    for _ in range(20):
        alas.news()
        assert bos.news() == []
    assert count("wakeups") == commits
