"""The lessons: their positions by the real rules, and a learner who takes them."""

import json
import re

import pytest
from playwright.sync_api import expect

from scripts.lessons.steps import lesson_file, lesson_text, steps_of
from tableside.games.kraby.board import Shore
from tableside.games.registry import GAMES
from tests.pwa.devices import SMALL_PHONE, TV, layout_faults, resize
from tests.pwa.games.positions import Position, button, stop_timers
from tests.pwa.steps import press, wait_for_worker


def lesson(game):
    return {step["name"]: step for step in json.loads(lesson_file(game).read_text("utf-8"))}


def endings(step):
    return [answer["frames"][-1]["table"] for answer in step["answers"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_what_the_rules_make_of_its_positions(game):
    assert lesson_file(game).read_text("utf-8") == lesson_text(game), "Run `python -m scripts.lessons`"


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("horses", {"roll", "grab"}),
        ("kraby", {"slide", "claim", "pass"}),
        ("victory", {"play", "place", "swap", "push", "advance"}),
    ],
)
def test_the_learner_makes_every_kind_of_move_and_ends_as_the_winner(game, kinds):
    steps = list(lesson(game).values())
    assert all(0 in step["start"]["table"]["to_act"] and step["answers"] for step in steps)
    assert {answer["move"]["type"] for step in steps for answer in step["answers"]} == kinds
    assert all(table["result"]["winners"] == [0] for table in endings(steps[-1]))


def test_krabys_set_boards_can_be_filled_with_the_tiles_that_are_left():
    for step in steps_of("kraby"):
        state = step.state
        empty_cells = sum(row.count(None) for row in state.board)
        assert min(state.bag) >= 0
        assert sum(state.bag) + sum(map(len, state.hands)) == empty_cells
        assert any(Shore(state.board).legal_slides())


def test_what_the_lessons_say_is_true_of_every_answer():
    horses, kraby, victory = (lesson(game) for game in ["horses", "kraby", "victory"])

    def only(step, read):
        [value] = {read(table["state"]) for table in endings(step)}
        return value

    assert only(horses["double"], lambda state: state["won"][0][-1]) == "purple"
    assert only(horses["rosette"], lambda state: tuple(state["won"][0][-2:])) == ("rosette-1", "blue-orange")
    assert only(kraby["slide"], lambda state: state["values"]["orange"]) == -1
    assert only(kraby["group"], lambda state: (state["values"]["orange"], state["holds"][0][2])) == (
        5,
        "orange",
    )
    assert kraby["spoil"]["start"]["table"]["state"]["values"]["pink"] == -1
    assert only(kraby["spoil"], lambda state: (state["values"]["pink"], state["holds"][1][2])) == (-2, "pink")
    assert only(kraby["join"], lambda state: json.dumps(state)) == json.dumps(
        kraby["claim"]["start"]["table"]["state"]
    )
    assert only(victory["jump"], lambda state: (*state["pawns"], state["phase"])) == (3, 2, "scale")
    assert [answer["move"]["card"] for answer in victory["trump"]["answers"]] == ["red-2", "red-7"]
    assert [answer["move"]["card"] for answer in victory["victory"]["answers"]] == ["victory"]


CONFIRM = {
    "horses": ".horses-start:visible, [data-hinted]",
    "kraby": ".kraby-actions .primary:enabled, [data-hint=pass] [data-key=pass]",
    "victory": ".is-hinted, [data-key=confirm]",
}


@pytest.mark.parametrize(("game", "language"), [("horses", "sv"), ("kraby", "es"), ("victory", "pl")])
def test_a_lesson_is_taken_to_its_end_on_a_small_phone(devices, game, language):
    page = devices.open(f"/lesson/{game}", size=SMALL_PHONE, locale=language)
    coach = page.locator(".lesson-coach")
    expect(page.locator(".playmat [data-seat]").first).to_be_attached()
    # The tap guard has its own tests, and would only make this one wait.
    page.evaluate("document.body.toggleAttribute('data-unguarded')")
    frame = page.locator(".board").bounding_box()

    for number, name in enumerate(lesson(game), 1):
        expect(page.locator(".lesson-progress")).to_contain_text(re.compile(rf"\b{number} \w+ \d"))
        assert page.locator(".board").bounding_box() == frame, name
        coach.get_by_role("button").tap()
        if game == "horses" and name != "roll":
            expect(page.locator("[data-stage=shown]")).to_be_visible()
        page.locator(CONFIRM[game]).tap()
        if name in {"roll", "join"}:
            continue
        expect(coach).to_have_attribute("data-mood", "done")
        assert page.locator(".board").bounding_box() == frame, name
        assert layout_faults(page) == []
        if number < len(lesson(game)):
            coach.get_by_role("button").tap()


def test_offline_a_legal_move_that_misses_the_point_is_taken_back_and_the_answer_shown(devices):
    page = devices.open(secure=True)
    wait_for_worker(page)
    page.context.set_offline(True)
    page.goto("/lesson/victory")
    for _ in range(2):
        page.locator('[data-card="blue-3"]').tap()
    expect(page.locator(".lesson-coach")).to_contain_text("Try again. Pixel led blue 5.")
    expect(page.locator(".is-hinted")).to_have_attribute("data-card", "blue-9")
    button(page, "blue 9").tap()
    expect(page.locator(".lesson-coach")).to_contain_text("Its highest card takes the trick")
    devices.expect_errors("ERR_INTERNET_DISCONNECTED")


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_fill_a_tv_without_scrolling(devices, server, game):
    page = devices.open(f"/tv/{Position(server, game).table['id']}", size=TV, locale="pl")
    press(page, "Jak grać")
    for size in [TV, (960, 540)]:
        resize(page, size)
        assert page.get_by_role("dialog").bounding_box() == {
            "x": 0,
            "y": 0,
            "width": size[0],
            "height": size[1],
        }
        hidden = "(all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1).length"
        assert page.locator(".sheet-body, .rule-card, .rule-picture").evaluate_all(hidden) == 0


def test_a_tv_demonstrates_the_game_beside_the_qr_code_until_the_table_is_full(devices, api):
    players = [api.player(name) for name in ["Ala", "Bo", "Cruz"]]
    table_id = api.lobby("kraby", players)
    page = devices.open(None, size=TV)
    stop_timers(page)
    page.goto(f"/tv/{table_id}")
    caption = page.locator(".demonstration figcaption")
    expect(caption).to_contain_text("A tile slides in from the edge")
    assert page.evaluate("document.documentElement.scrollHeight") <= TV[1]
    page.clock.run_for(4_000)
    expect(page.locator('.demonstration .kraby-cell[data-colour="orange"]')).to_have_count(1)
    page.clock.run_for(5_000)
    expect(caption).to_contain_text("Bigger groups are worth more")

    page.clock.resume()
    expect(page.get_by_role("heading", name="Scan to join")).to_be_visible()
    players[0].post(f"/tables/{table_id}/seats", {"bot": "easy"})
    expect(page.get_by_role("heading", name="This table is full.")).to_be_visible()
