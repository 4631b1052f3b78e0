"""The server's chance against the separate program that stands in docs/fair-chance.md."""

import doctest
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from tableside.games.chance import Chance, commitment
from tests.games.playing import random_match

PAGE = Path(__file__).parents[2] / "docs" / "fair-chance.md"
SEED = bytes(range(32))
NONCES = ["Ala", "żółw"]


def code_block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.fixture(scope="module")
def documented():
    names = {}
    exec(code_block("python"), names)
    return SimpleNamespace(**names)


@pytest.fixture
def key(documented):
    return documented.make_key(SEED.hex(), NONCES)


def logged(match, event_type, field):
    return [event[field] for event in match.log if event["type"] == event_type]


def test_the_known_answers_on_the_page_are_right(documented):
    examples = doctest.DocTestParser().get_doctest(code_block("pycon"), vars(documented), PAGE.name, None, 0)
    outcome = doctest.DocTestRunner(verbose=False).run(examples)
    assert outcome.attempted
    assert not outcome.failed


def test_the_commitment_is_the_sha_256_of_the_seeds_bytes():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


@pytest.mark.parametrize("nonces", [[], [""], NONCES, ["🎲" * 64] * 3])
@pytest.mark.parametrize("bound", [1, 6, 69, pytest.param(2**31 + 1, id="half of all words are skipped")])
def test_a_stream_gives_the_documented_numbers(documented, nonces, bound):
    draws = Chance(SEED, nonces).draws("label")
    words = documented.stream(documented.make_key(SEED.hex(), nonces), "label")
    assert [draws.below(bound) for _ in range(40)] == [documented.below(words, bound) for _ in range(40)]


def test_the_order_and_the_boundaries_of_nonces_matter():
    choices = [[], [""], ["ab"], ["a", "b"], ["b", "a"], ["ab", ""]]
    assert len({Chance(SEED, nonces).draws("label").below(2**32) for nonces in choices}) == len(choices)


@pytest.mark.parametrize("pace", ["live", "async"])
def test_horses_lays_and_rolls_as_documented(documented, key, pace):
    match = random_match("horses", 3, pace=pace, chance=Chance(SEED, NONCES))
    assert logged(match, "tiles_laid", "layout") == [documented.horses_layout(key)]
    rounds = range(1, match.view()["round"])
    assert logged(match, "round_settled", "dice") == [
        documented.horses_dice(key, number) for number in rounds
    ]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_kraby_draws_as_documented(documented, key, players):
    match = random_match("kraby", players, chance=Chance(SEED, NONCES))
    assert logged(match, "tiles_drawn", "seat")[:players] == list(range(players))
    assert logged(match, "tiles_drawn", "tiles") == [
        sorted(draw) for draw in documented.kraby_draws(key, players)
    ]


@pytest.mark.parametrize("players", [2, 6])
def test_victory_deals_as_documented(documented, key, players):
    match = random_match("victory", players, chance=Chance(SEED, NONCES))
    deals = logged(match, "cards_dealt", "hands")
    assert len(deals) > 1
    for number, hands in enumerate(deals, start=1):
        expected = documented.victory_hands(key, players, number)
        assert [sorted(hand) for hand in hands] == [sorted(hand) for hand in expected]
