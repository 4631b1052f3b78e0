import pytest

from tableside.records.verify import verify
from tests.support import expect, refused


@pytest.fixture
def table(people):
    ala, bo, cy = people
    return ala.start(ala.host("victory", guests=[bo, cy], pace="async"))


def queue(player, table, card):
    return player.post(f"/tables/{table['id']}/queued-move", {"move": {"type": "play", "card": card}})


def queued(player, table):
    return expect(player.get(f"/tables/{table['id']}/queued-move"))["move"]


def colour(card):
    return card.partition("-")[0]


def test_a_queued_card_is_secret_and_is_played_only_if_it_is_then_legal(local, people, table):
    ala, bo, cy = people
    hands = [player.look(table)["state"]["hand"] for player in people]
    shared = set.intersection(*({colour(card) for card in hand} for hand in hands)) - {"victory"}
    lead, follow = (next(card for card in hand if colour(card) == min(shared)) for hand in hands[:2])
    revoke = next(card for card in hands[2] if colour(card) not in (min(shared), "victory"))
    seen = [viewer.look(table) for viewer in (ala, local.player())]
    assert expect(queue(bo, table, follow))["move"] == queued(bo, table) == {"type": "play", "card": follow}
    expect(queue(cy, table, revoke))
    assert ([viewer.look(table) for viewer in (ala, local.player())], queued(ala, table)) == (seen, None)

    played = expect(ala.move(table, {"type": "play", "card": lead}))
    assert ([each["card"] for each in played["state"]["trick"]], played["to_act"]) == ([lead, follow], [2])
    assert (queued(bo, table), queued(cy, table)) == (None, None)
    for player in (bo, cy):
        expect(player.post(f"/tables/{table['id']}/resign"))
    assert verify(expect(ala.get(f"/tables/{table['id']}/record"))).result


def test_a_queued_card_is_dropped_on_request_and_when_its_player_leaves(people, table):
    _, bo, cy = people
    for player in (bo, cy):
        expect(queue(player, table, "victory"))
    expect(bo.delete(f"/tables/{table['id']}/queued-move"), 204)
    expect(cy.delete(f"/tables/{table['id']}/seats/2"))
    assert (queued(bo, table), queued(cy, table)) == (None, None)


def test_only_a_seated_player_queues_a_real_move_at_a_by_turns_table(local, people, table):
    ala, bo, _ = people
    refused(queue(local.player("Di"), table, "victory"), 403, "not_seated")
    refused(queue(bo, table, "red-12"), 422, "invalid_request")
    refused(queue(bo, ala.start(ala.host("victory", guests=[bo])), "victory"), 409, "cannot_queue")
