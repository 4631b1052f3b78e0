from tests.notices.receiver import Browser
from tests.notices.turns import begin
from tests.support import expect

TURN, DROPPED = "Victory: your turn", "Victory: your queued move was not made"


def play(card):
    return {"type": "play", "card": card}


def colour(card):
    return card.partition("-")[0]


def deal_until(ala, bo, suits):
    """A table at which `suits(lead, answer, bos_hand)` holds for one card of each, and those cards."""
    for _ in range(50):
        table = begin(ala, bo, "victory")
        hers, his = (player.look(table)["state"]["hand"] for player in (ala, bo))
        for lead in hers:
            for answer in his:
                if "victory" not in (lead, answer) and suits(lead, answer, his):
                    return table, lead, answer
    raise AssertionError("No deal had such cards")


def test_a_queued_card_that_wins_the_trick_tells_its_owner_of_their_turn(local, ala, bo, receiver):
    def wins(lead, answer, _):
        return colour(lead) == colour(answer) and int(answer.split("-")[1]) > int(lead.split("-")[1])

    table, lead, answer = deal_until(ala, bo, wins)
    browser = Browser(receiver).subscribe(bo)
    expect(bo.post(f"/tables/{table['id']}/queued-move", {"move": play(answer)}))
    assert expect(ala.move(table, play(lead)))["to_act"] == [1]
    local.advance()
    assert browser.titles == [TURN]


def test_a_queued_card_that_is_dropped_is_told_until_its_owner_moves(local, ala, bo, receiver):
    def revokes(lead, answer, hand):
        return colour(lead) != colour(answer) and colour(lead) in map(colour, hand)

    table, lead, answer = deal_until(ala, bo, revokes)
    browser, queued = Browser(receiver).subscribe(bo), f"/tables/{table['id']}/queued-move"
    expect(bo.post(queued, {"move": play(answer)}))
    expect(ala.move(table, play(lead)))
    local.advance()
    assert sorted(browser.titles) == [DROPPED, TURN]
    assert answer not in str(browser.notices)
    assert [expect(each.get(queued)) for each in (ala, bo)] == [
        {"move": None},
        {"move": None, "dropped": play(answer)},
    ]
    expect(bo.move(table, bo.look(table)["legal_moves"][0]))
    assert expect(bo.get(queued)) == {"move": None}
