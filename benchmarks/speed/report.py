"""Figures, their goals, and how they are printed."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import click


@dataclass(frozen=True, slots=True)
class Line:
    measure: str
    unit: str
    figure: float
    against: float | None = None
    most_ratio: float | None = None
    under: float | None = None
    details: dict[str, Any] = field(default_factory=dict)
    """What lies behind the figure. Only the JSON has it."""

    @property
    def ratio(self) -> float | None:
        return None if self.against is None else self.figure / self.against

    @property
    def met(self) -> bool | None:
        if self.under is not None:
            return self.figure < self.under
        if self.most_ratio is None or self.ratio is None:
            return None
        return self.ratio <= self.most_ratio


def percentile_ms(seconds: Sequence[float], percent: int) -> float:
    """By nearest rank, so the result is always a time that was measured."""
    return 1000 * sorted(seconds)[math.ceil(len(seconds) * percent / 100) - 1]


def progress(text: str) -> None:
    click.echo(text, err=True)


def as_markdown(setting: str, lines: Sequence[Line]) -> str:
    head = ["| Measure | Goal | Tableside | Against | Ratio | Met |", "|---|---|---|---|---|---|"]
    return "\n".join([setting, "", *head, *map(as_markdown_row, lines)])


def as_markdown_row(line: Line) -> str:
    return f"| {' | '.join(_cells(line))} |"


def as_json(setting: str, lines: Sequence[Line]) -> str:
    results = [{**asdict(line), "ratio": line.ratio, "met": line.met} for line in lines]
    return json.dumps({"setting": setting, "results": results}, indent=2)


def _cells(line: Line) -> list[str]:
    goal = ""
    if line.most_ratio is not None:
        goal = f"at most {line.most_ratio:.1f}x"
    elif line.under is not None:
        goal = f"under {line.under:g} {line.unit}"
    ratio = "" if line.ratio is None else f"{line.ratio:.2f}x"
    met = {True: "yes", False: "**no**", None: ""}[line.met]
    return [line.measure, goal, _amount(line.figure, line.unit), _amount(line.against, line.unit), ratio, met]


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:.{2 if value < 10 else 0}f} {unit}"
