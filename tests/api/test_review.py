import time
from copy import deepcopy
from random import Random

import pytest

from tableside.core.clock import HOUR
from tableside.games.victory.cards import DECK
from tableside.reviews import findings
from tableside.reviews import judging as reviews
from tableside.tables.rows import event_log
from tests.support.games import SHORT_TRACK, play_locally, play_to_the_end
from tests.support.player import expect, refused

pytestmark = pytest.mark.slow


def finished(local, game, **options):
    ala = local.player("Ala")
    table = ala.start(ala.host(game, bots=["medium"], **options))
    return ala, play_locally(local, [ala], table, Random(0))


def review_of(local, player, table):
    expect(player.get(f"/tables/{table['id']}/review"), 202)
    local.advance()
    return expect(player.get(f"/tables/{table['id']}/review"))


def test_a_game_in_play_has_no_review(local):
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", bots=["easy"]))
    refused(ala.get(f"/tables/{table['id']}/review"), 409, "not_finished")


def test_a_review_judges_every_move_where_it_was_made(local):
    ala, table = finished(local, "victory", track=SHORT_TRACK)
    review = review_of(local, local.player(), table)

    moves = [event for event in ala.events(table) if "by" in event]
    assert [(d["version"] + 1, d["seat"]) for d in review["decisions"]] == [
        (event["version"], event["seat"]) for event in moves
    ]
    costliest = max(review["decisions"], key=lambda decision: decision["loss"] * (decision["seat"] == 0))
    then = ala.look(table, at=costliest["version"])
    assert costliest["loss"] > 0
    assert costliest["best"] != costliest["move"]
    assert then["to_act"] == [0]
    assert costliest["best"].get("card") in (None, *then["state"]["hand"])
    assert all(sum(point["by_seat"]) == pytest.approx(1, abs=0.001) for point in review["chances"])
    assert review["chances"][-1]["by_seat"] == [seat in table["result"]["winners"] for seat in (0, 1)]


def test_any_seats_view_can_be_read_once_the_game_is_over_and_not_before(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo], track=SHORT_TRACK))
    path, begun = f"/tables/{table['id']}", table["version"]
    hers = ala.look(table)
    for query in ({"seat": 0}, {"seat": 0, "at": begun}):
        refused(bo.get(path, **query), 409, "not_finished")
    expect(bo.post(f"{path}/resign"))

    seen = local.player().look(table, at=begun, seat=0)
    assert hers["legal_moves"]
    assert (seen["you"], seen["state"], seen["legal_moves"]) == (0, hers["state"], hers["legal_moves"])
    assert [seat["player"] for seat in seen["seats"]] == [None, None]
    for seat in (-1, 2):
        refused(ala.get(path, at=begun, seat=seat), 404, "no_such_seat")


def test_a_merge_that_is_missed_turn_after_turn_is_one_mistake():
    def missed(version, side, points, colour="blue", seat=0, loss=0.1):
        return {
            "version": version,
            "seat": seat,
            "loss": loss,
            "move": {"type": "slide", "colour": "red", "side": "top", "line": version},
            "best": {"type": "slide", "colour": colour, "side": side, "line": 2},
            "reason": {"code": "join_groups", "params": {"colour": colour, "points": points}},
        }

    decisions = [
        missed(1, "top", 4, loss=0),
        missed(2, "top", 4),
        missed(3, "top", 4, seat=1),
        missed(4, "left", 4),
        missed(5, "left", 4, colour="green"),
        missed(6, "right", 6),
    ]
    linked = findings.with_repeats({"decisions": decisions}, "kraby")["decisions"]
    assert [each["repeats"] for each in linked] == [None, None, None, 2, None, 2]


def test_a_review_is_made_once_in_steps_that_take_turns_with_live_play(local, monkeypatch):
    monkeypatch.setattr(reviews, "STEP_SECONDS", 0)
    monkeypatch.setattr(findings, "MOST_DECISIONS", 4)
    ala, table = finished(local, "victory", track=SHORT_TRACK)
    path = f"/tables/{table['id']}/review"
    assert [expect(ala.get(path), 202) for _ in range(2)] == [{"progress": 0}] * 2

    [step] = local.lease(reviews.REVIEWS)
    local.run(step)
    local.run(step)
    assert expect(ala.get(path), 202) == {"progress": 0.25}

    ala.start(ala.host("victory", bots=["easy"]), first_seat=1)
    jobs = local.lease()
    assert sorted(job.kind.name for job in jobs) == ["quick_moves", "reviews"]
    for job in jobs:
        local.run(job)
    local.advance()
    assert len(expect(ala.get(path))["decisions"]) == 4
    local.now += HOUR
    assert local.lease(reviews.REVIEWS) == []


@pytest.mark.parametrize(("game", "options"), [("victory", {"track": SHORT_TRACK}), ("kraby", {})])
def test_twin_games_give_the_same_loss(local, monkeypatch, game, options):
    monkeypatch.setattr(findings, "MOST_DECISIONS", 5)
    _, table = finished(local, game, **options)
    with local.database.read() as session:
        log = event_log.read(session, table["id"])

    def losses(events):
        judged = (findings.judge(events, *move)[0] for move in findings.moves_in(events))
        return [(each["loss"], each["best"]) for each in judged if each["seat"] == 0]

    assert any(loss for loss, _ in losses(log))
    assert losses(with_another_hand_for_the_rival(log)) == losses(log)


def with_another_hand_for_the_rival(log):
    """It keeps what it showed in the first five moves, and holds other things besides."""
    twin = deepcopy(log)
    early = [event for event in twin if "by" in event][:5]
    shown = [event.get("card") or event.get("colour") for event in early if event["seat"] == 1]
    dealt = next(
        event for event in twin if event["type"] == "cards_dealt" or (event.get("tiles") and event["seat"])
    )
    if dealt["type"] == "cards_dealt":
        spare = (card for card in reversed(DECK) if card not in dealt["hands"][0] + dealt["hands"][1])
        dealt["hands"][1] = [card if card in shown else next(spare) for card in dealt["hands"][1]]
    else:
        dealt["tiles"] = [*filter(None, shown), *["pink"] * 6][:6]
    assert twin != log
    return twin


def test_horses_has_times_at_once_with_the_moving_handicaps_taken_off(local):
    ala, table = finished(local, "horses", even_up=True)
    rounds = expect(ala.get(f"/tables/{table['id']}/review"))["rounds"]
    own = [grab for each in rounds for grab in each["grabs"] if grab["seat"] == 0]
    assert [each["round"] for each in rounds] == list(range(1, table["state"]["round"]))
    assert any(grab["ms"] > grab["reaction_ms"] + 500 for grab in own)
    assert min(grab["reaction_ms"] for grab in own) == 150
    assert table["handicaps_ms"] != [0, 0]


def test_a_real_worker_makes_the_review(ala):
    table = play_to_the_end([ala], ala.start(ala.host("victory", bots=["easy"], track=SHORT_TRACK)))
    give_up_at = time.monotonic() + 60
    while (answer := ala.get(f"/tables/{table['id']}/review")).status_code == 202:
        assert time.monotonic() < give_up_at
        time.sleep(0.2)
    assert {decision["seat"] for decision in expect(answer)["decisions"]} == {0, 1}
