"""Fits the weights of Kraby's forecasts to played games, by least squares on temporal differences."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tableside.games.kraby.bots.sea import Sea
from tableside.games.kraby.bots.weights import Growth, Tuning, Weights

Vector = NDArray[np.float64]

_LOOK_AHEAD = 0.7
"""The lambda of TD(lambda): at 0 a forecast is fitted to the next one, and at 1 to the final value."""
_RIDGE = 3.0
_PASSES = 25


class Moment(NamedTuple):
    """A colour just after one of the bot's slides."""

    sea: Sea
    in_hand: int
    wanted: bool


class History(NamedTuple):
    colour: str
    moments: Sequence[Moment]
    final_value: int


def fitted(tuning: Tuning, histories: Sequence[History]) -> Tuning:
    """The tuning with new `wanted` and `unwanted` weights, which owe nothing to its old ones."""
    size = len(list(_numbers(astuple(tuning.wanted))))
    # A forecast is linear in its weights, so with unit vectors for weights it gives its own features.
    probe = _filled(tuning.wanted, iter(np.eye(size)))
    cases = [(history.colour, moment) for history in histories for moment in history.moments]
    values = np.array([moment.sea.shoals[colour].value for colour, moment in cases], float)
    features = np.zeros((len(cases), 2, size))
    for row, (colour, moment) in enumerate(cases):
        features[row, int(moment.wanted)] = moment.sea.forecast(colour, probe, moment.in_hand) - values[row]
    rows = features.reshape(len(cases), -1)

    gram, weights = rows.T @ rows + _RIDGE * np.eye(2 * size), np.zeros(2 * size)
    for _ in range(_PASSES):
        weights = np.linalg.solve(gram, rows.T @ (_targets(histories, values + rows @ weights) - values))
    unwanted, wanted = (_filled(tuning.wanted, iter(half.round(3).tolist())) for half in np.split(weights, 2))
    return replace(tuning, wanted=wanted, unwanted=unwanted)


def blank(tuning: Tuning) -> Tuning:
    """The tuning with forecasts that know nothing but the values on the board."""
    zeros = _filled(tuning.wanted, (0.0 for _ in _numbers(astuple(tuning.wanted))))
    return replace(tuning, wanted=zeros, unwanted=zeros)


def _targets(histories: Sequence[History], forecasts: Vector) -> Vector:
    later, targets = reversed(forecasts.tolist()), []
    for history in reversed(histories):
        target = float(history.final_value)
        for _ in history.moments:
            targets.append(target)
            target = _LOOK_AHEAD * target + (1 - _LOOK_AHEAD) * next(later)
    return np.array(targets[::-1])


def _numbers(shape: Any) -> Iterator[float]:
    if isinstance(shape, tuple):
        for part in shape:
            yield from _numbers(part)
    else:
        yield shape


def _filled(shape: Any, numbers: Iterator[Any]) -> Any:
    """The same nest of weights, with the next of `numbers` in each place."""
    if isinstance(shape, Weights):
        return Weights(*_filled(astuple(shape), numbers))
    if isinstance(shape, tuple):
        parts = [_filled(part, numbers) for part in shape]
        return Growth(*parts) if isinstance(shape, Growth) else tuple(parts)
    return next(numbers)
