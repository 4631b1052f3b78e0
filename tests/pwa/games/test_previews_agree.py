"""The boards work a few rules out for themselves, to preview moves. They must agree with the referee."""

import json

import pytest

from tableside.games.kraby.board import Shore
from tests.games.playing import random_match
from tests.pwa.devices import look_inside


@pytest.fixture(scope="module")
def ask(browser, server):
    """Calls a function of a board's module once for each list of arguments."""
    page = browser.new_page()
    look_inside(page.context)
    page.goto(server.url)
    call = """async ([path, name, cases]) => {
      const module = await source(path);
      return JSON.stringify(JSON.parse(cases).map((args) => module[name](...args) ?? null));
    }"""

    def ask(module, name, cases):
        assert cases
        return json.loads(page.evaluate(call, [f"pwa/src/games/{module}.ts", name, json.dumps(cases)]))

    yield ask
    page.close()


def happenings(match, kind):
    """Each event of a kind, with the public views before and after its step."""
    view = match.game.view
    return [
        (view(step.before, None), event, view(step.after, None))
        for step in match.steps
        for event in step.events
        if event["type"] == kind
    ]


@pytest.mark.parametrize("players", [2, 4])
def test_kraby_landings_and_values(ask, players):
    slides = happenings(random_match("kraby", players), "tile_slid")
    landings = ask("kraby/rules", "landingOf", [[before["board"], slid] for before, slid, _ in slides])
    assert [landing["cell"] for landing in landings] == [slid["cell"] for _, slid, _ in slides]

    cases = [[before["board"], slid["cell"], slid["colour"]] for before, slid, _ in slides]
    values = [after["values"][slid["colour"]] for _, slid, after in slides]
    assert ask("kraby/rules", "valueWith", cases) == values


def test_kraby_slides_that_shut_a_space_in(ask):
    match = random_match("kraby", 2)
    routes = [
        {"side": side, "line": line} for side in ["top", "bottom", "left", "right"] for line in range(9)
    ]
    cases, faults = [], []
    for step in match.steps[::12]:
        board = match.game.view(step.after, None)["board"]
        landings = ask("kraby/rules", "landingOf", [[board, route] for route in routes])
        for landing in filter(None, landings):
            cases.append([board, landing["cell"]])
            faults.append(Shore(step.after.board).slide(landing["side"], landing["line"]).fault)
    assert set(faults) == {None, "unfillable_space"}
    assert [bool(cell) for cell in ask("kraby/rules", "shutInBy", cases)] == [bool(fault) for fault in faults]


def test_kraby_claims(ask):
    cases, faults = [], []
    for players in [3, 4]:
        match = random_match("kraby", players)
        for state in [step.after for step in match.steps[:24:2]]:
            view = match.game.view(state, None) | {"board": []}
            claims = [{"colour": colour, "hold": hold} for colour in view["figures"] for hold in [1, 2, 3]]
            cases += [[view, state.seat, claim] for claim in claims]
            faults += [state.claim_fault(claim["colour"], claim["hold"]) for claim in claims]
    assert ask("kraby/rules", "claimFault", cases) == faults


def test_victory_winning_cards_and_pawn_moves(ask):
    match = random_match("victory", 5)
    tricks = happenings(match, "trick_won")
    best = ask("victory/rules", "winningCard", [[won["cards"], before["scale"]] for before, won, _ in tricks])
    assert [played["seat"] for played in best] == [won["seat"] for _, won, _ in tricks]

    moves = happenings(match, "pawn_moved")
    cases = [
        [before["pawns"], moved["seat"], 1 if moved["to_square"] > moved["from_square"] else -1]
        for before, moved, _ in moves
    ]
    assert {direction for *_, direction in cases} == {1, -1}
    assert ask("victory/rules", "freeSquare", cases) == [moved["to_square"] for _, moved, _ in moves]


def test_victory_says_only_true_things_of_why_a_card_wins(ask):
    tricks = [
        (before["scale"], won["cards"], next(p["card"] for p in won["cards"] if p["seat"] == won["seat"]))
        for seed in range(3)
        for before, won, _ in happenings(random_match("victory", 6, seed=seed), "trick_won")
    ]
    reasons = ask("victory/rules", "whyWinning", [[cards, best] for _, cards, best in tricks])
    for (scale, played, best), why in zip(tricks, reasons, strict=True):
        colours = [each["card"].split("-")[0] for each in played]
        colour = best.split("-")[0]
        rank = {each: scale.index(each) if each in scale else -1 for each in colours}
        outranked = "other" in why and rank[why["other"]] > rank[colour]
        outranks = "other" in why and rank[why["other"]] < rank[colour]
        is_true = {
            "victory": colour == "victory" and colours.count(colour) == 1,
            "last_victory": colour == "victory" and colours.count(colour) > 1,
            "highest": colour == colours[0],
            "not_outranked": colour == colours[0] and not outranked,
            "scale": outranks and colours.count(colour) == 1,
            "scale_highest": outranks and colours.count(colour) > 1,
        }
        assert is_true[why["code"]], (scale, played, why)
    assert {why["code"] for why in reasons} == is_true.keys()


def test_horses_targets(ask):
    rounds = happenings(random_match("horses", 3), "round_settled")
    cases = [[settled["dice"], before["middle"]] for before, settled, _ in rounds]
    assert ask("horses/rules", "targetOf", cases) == [settled["target"] for _, settled, _ in rounds]


def test_horses_tells_each_side_of_a_screen_what_the_referee_tells_its_seat(ask):
    match = random_match("horses", 3)
    rules, cases, told = match.game, [], []
    for state in [step.after for step in match.steps[:30]]:
        to_act = rules.to_act(state)
        for seat in range(3):
            cases.append([{"state": rules.view(state, None), "to_act": to_act, "seats": [{}] * 3}, seat])
            told.append((rules.view(state, seat), rules.legal_moves(state, seat) if seat in to_act else []))
    assert [(table["state"], table["legal_moves"]) for table in ask("horses/rules", "forSeat", cases)] == told
