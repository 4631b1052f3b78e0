from random import Random

from tableside.games.thinking.budget import StepBudget
from tableside.games.thinking.search import best_by_trial


def search(worths, steps, noise=0.0):
    """Moves are indexes into `worths`. Each world adds luck common to all moves, and noise for each."""
    rng, budget = Random(0), StepBudget(steps)

    def outcome(luck, move):
        return luck + worths[move] + rng.gauss(0, noise)

    best = best_by_trial(range(len(worths)), lambda: rng.gauss(0, 100), outcome, budget, margin=0.01)
    return best, steps - budget.steps_left()


def test_a_small_edge_is_found_under_much_luck():
    best, _ = search([0, 0.2, 0.1], steps=5000, noise=0.5)
    assert best == 1


def test_a_clear_choice_leaves_most_of_the_budget():
    best, spent = search([0, 0, 5], steps=5000, noise=0.5)
    assert best == 2
    assert spent < 100


def test_equal_moves_are_not_searched_for_ever():
    best, spent = search([1, 1, 1], steps=5000)
    assert best == 0
    assert spent < 500


def test_the_first_guess_stands_when_there_is_no_time_to_know_better():
    best, _ = search([0, 5], steps=3)
    assert best == 0
