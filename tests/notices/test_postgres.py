from tableside.core.clock import SECOND
from tests.notices.conftest import Posting
from tests.notices.receiver import Browser, Hook
from tests.notices.turns import begin
from tests.support import expect
from tests.support.backends import Postgres


def test_a_notice_is_retried_and_its_endpoint_switched_off_on_postgresql(tmp_path, monkeypatch, receiver):
    with (
        Postgres() as postgres,
        Posting(
            tmp_path, monkeypatch, database_url=postgres.fresh_database(), allow_private_webhooks="on"
        ) as local,
    ):
        ala, bo = local.players("Ala", "Bo")
        hook, browser = Hook(receiver, ala), Browser(receiver).subscribe(ala).subscribe(ala, language="es")
        expect(ala.delete("/me/other-devices"), 204)
        begin(ala, bo)
        receiver.status = 500
        local.advance()
        receiver.status = 200
        local.advance(10 * SECOND)
        assert (hook.types, browser.titles) == (["turn.started"] * 2, ["Kraby: te toca"] * 2)

        receiver.status = 410
        begin(ala, bo)
        local.advance()
        assert hook.listed["disabled_at"]
        expect(ala.delete(f"/me/push-subscriptions/{browser.id}"), 404)
        expect(ala.delete("/me"), 204)
