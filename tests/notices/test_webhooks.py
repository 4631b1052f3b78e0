from collections import Counter

import pytest

from tableside.core.clock import DAY, HOUR, MINUTE, SECOND
from tableside.notifications.sending import DELIVERIES
from tableside.store import Session
from tests.notices.receiver import Hook
from tests.notices.turns import begin, play_out, take_turn
from tests.support import expect
from tests.support.games import right_grab


def test_each_turn_is_told_once_and_only_to_its_player(local, ala, bo, receiver):
    hooks = [Hook(receiver, ala), Hook(receiver, bo)]
    table = play_out(local, [ala, bo], begin(ala, bo, pace="live"))

    events = ala.events(table)
    slides = Counter(event["seat"] for event in events if event["type"] == "tile_slid")
    assert any(event["type"] == "figure_claimed" for event in events)
    for seat, hook in enumerate(hooks):
        assert hook.types == ["turn.started"] * slides[seat] + ["table.finished"]
        assert {(n["data"]["table_id"], n["data"]["seat"]) for n in hook.notices} == {(table["id"], seat)}
    assert len({got.headers["webhook-id"] for got in receiver.received}) == len(receiver.received)


def test_a_turn_keeps_its_id_when_its_player_leaves_and_returns(local, ala, bo, receiver):
    Hook(receiver, ala)
    seat = f"/tables/{begin(ala, bo)['id']}/seats/0"
    local.advance()
    expect(ala.delete(seat))
    expect(ala.post(f"{seat}/return"))
    local.advance()
    first, again = (got.headers["webhook-id"] for got in receiver.received)
    assert first == again


def test_a_round_of_horses_is_one_turn_for_each(local, ala, bo, receiver):
    hooks = [Hook(receiver, ala), Hook(receiver, bo)]
    table = begin(ala, bo, "horses")
    for player in (ala, bo):
        local.advance()
        assert [len(hook.notices) for hook in hooks] == [1, 1]
        state = expect(player.move(table, {"type": "look"}))["state"]
        local.advance(2 * SECOND)
        expect(player.move(table, right_grab(state)))
    local.advance()
    assert [len(hook.notices) for hook in hooks] == [2, 2]


def test_a_seat_with_a_stand_in_has_no_turns_until_it_is_taken_back(local, ala, bo, receiver):
    hook = Hook(receiver, bo)
    table = begin(ala, bo, bot_delay_ms=MINUTE)
    expect(bo.delete(f"/tables/{table['id']}/seats/1"))
    take_turn(ala, table)
    local.advance()
    assert hook.types == []
    expect(bo.post(f"/tables/{table['id']}/seats/1/return"))
    local.advance()
    assert hook.types == ["turn.started"]


def test_a_failed_notice_is_sent_again_with_backoff_and_the_same_id(local, ala, bo, receiver):
    hook, receiver.status = Hook(receiver, ala), 500
    begin(ala, bo)
    counts = []
    for wait in (0, 2 * SECOND, 3 * SECOND, 12 * SECOND, 20 * SECOND):
        local.advance(wait)
        counts.append(len(hook.notices))
    assert counts == [1, 2, 3, 4, 4]
    assert hook.listed["failing_since"]

    receiver.status = 204
    local.advance(DAY)
    assert len(hook.notices) == 5
    assert len({(got.headers["webhook-id"], got.body) for got in hook.received}) == 1
    assert hook.listed["failing_since"] is None


def test_retry_after_is_respected(local, ala, bo, receiver):
    hook, receiver.status, receiver.headers = Hook(receiver, ala), 429, {"Retry-After": "600"}
    begin(ala, bo)
    local.advance(599 * SECOND)
    assert len(hook.notices) == 1
    local.advance(SECOND)
    assert len(hook.notices) == 2


@pytest.mark.parametrize(("status", "lasts"), [(410, 0), (404, 4 * DAY), (302, 4 * DAY)])
def test_a_webhook_is_switched_off_when_gone_or_after_lasting_failure(
    local, ala, bo, receiver, status, lasts
):
    hook, receiver.status = Hook(receiver, ala), status
    begin(ala, bo, turn_seconds=None)
    if lasts:
        local.advance(3 * DAY - HOUR)
        assert hook.listed["disabled_at"] is None
    local.advance(lasts)
    assert hook.listed["disabled_at"]

    receiver.received.clear()
    begin(ala, bo)
    local.advance(DAY)
    assert hook.received == []


def test_a_task_that_is_lost_comes_again_and_one_that_is_repeated_sends_once(local, ala, bo, receiver):
    hook, receiver.status = Hook(receiver, ala), 500
    begin(ala, bo)
    [lost] = local.lease(DELIVERIES)
    local.advance(DELIVERIES.lease)
    assert len(hook.notices) == 1
    local.run(lost)
    assert len(hook.notices) == 1


def test_a_move_pays_one_query_for_players_who_do_not_listen(ala, bo, monkeypatch):
    table, statements = begin(ala, bo), []
    execute = Session._execute
    monkeypatch.setattr(Session, "_execute", lambda *args: statements.append(str(args[1])) or execute(*args))
    expect(ala.move(table, table["legal_moves"][0] | {"end_turn": True}))
    assert sum("endpoints" in sql or "deliveries" in sql for sql in statements) == 1
