from statistics import fmean

import pytest
from click.testing import CliRunner

from scripts import fit_kraby
from scripts.kraby_forecasts import blank, fitted
from tableside.games.kraby.bots import weights

pytestmark = pytest.mark.slow

DUEL = weights.TUNINGS["duel"]


def mean_error(tuning, histories):
    return fmean(
        abs(final - sea.forecast(colour, tuning.wanted if wanted else tuning.unwanted, in_hand))
        for colour, moments, final in histories
        for sea, in_hand, wanted in moments
    )


def test_fitted_forecasts_are_nearer_the_final_values_of_other_games():
    games = [fit_kraby.play(DUEL, 2, str(seed)).histories for seed in range(5)]
    learnt = fitted(blank(DUEL), [history for game in games[:3] for history in game])
    unseen = games[3] + games[4]
    assert mean_error(learnt, unseen) < 0.9 * mean_error(blank(DUEL), unseen)


def test_the_program_writes_weights_that_the_bot_can_read(tmp_path):
    out = tmp_path / "weights.yaml"
    args = ["duel", "--out", str(out), "--afresh", "--rounds", "1", "--trials", "1", "--games", "1"]
    assert CliRunner().invoke(fit_kraby.main, args, catch_exceptions=False).exit_code == 0
    written = weights.read(out)
    assert written["crowd"] == weights.TUNINGS["crowd"]
    assert written["duel"].wanted not in (DUEL.wanted, blank(DUEL).wanted)
