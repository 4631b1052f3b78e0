"""Holds a game to the laws that the referee relies on, by playing seeded games at random."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

import msgspec

from tableside.core import Json, Refusal
from tableside.core.words import ENGLISH
from tableside.games import text
from tableside.games.chance import Chance
from tableside.games.game import Game
from tableside.games.protocol import Setup, Viewer

MOST_MOVES = 5000
MOVES_TRIED = 4
_A_MOVE_TAKES_MS = 1000
REPLAY = "a replay gives the same game"


class BrokenLaw(Exception):
    def __init__(self, law: str, detail: str) -> None:
        super().__init__(law, detail)
        self.law = law
        self.detail = detail
        self.game = ""
        self.moves: list[str] = []

    def __str__(self) -> str:
        shown = ["…", *self.moves[-30:]] if len(self.moves) > 30 else self.moves or ["(none)"]
        return "\n".join([f"Broken: {self.law}.", self.detail, f"The moves of {self.game}:", *shown])


def check(game: Game, games: int = 3) -> None:
    """Plays so many games for each number of players. Raises BrokenLaw."""
    for players in range(game.rules.min_players, game.rules.max_players + 1):
        donor = _Trial(game, players, games)
        donor.run(None)
        for seed in range(games):
            _Trial(game, players, seed).run(donor)


def sample_log(game: Game) -> list[Json]:
    """The events of one seeded game."""
    trial = _Trial(game, game.rules.max_players, 0)
    trial.run(None)
    return trial.events


def check_same_elsewhere(game: Game, elsewhere: Sequence[Json]) -> None:
    """Given `sample_log` from another process, which has its own order for a set of strings."""
    _Trial(game, game.rules.max_players, 0, expected=elsewhere).run(None)


@dataclass
class _Trial:
    game: Game
    players: int
    seed: int
    expected: Sequence[Json] = ()
    events: list[Json] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)

    def run(self, donor: "_Trial | None") -> None:
        try:
            self._play(donor)
        except Exception as error:
            where = traceback.format_exc(limit=-3).rstrip()
            broken = error if isinstance(error, BrokenLaw) else BrokenLaw("the rules never fail", where)
            broken.game, broken.moves = f"game {self.seed} with {self.players} players", self.moves
            raise broken from None

    def _play(self, donor: "_Trial | None") -> None:
        rules, rng, now = self.game.rules, Random(self.seed), 0
        chance = Chance(bytes([self.seed]) * 32)
        state = rules.initial(Setup(self.players, self.seed % self.players))
        state = self._after(state, self._twice(lambda: rules.start(state, chance)), donor)
        while not rules.is_over(state):
            if len(self.moves) >= MOST_MOVES:
                raise BrokenLaw("a game ends", f"It was still going after {MOST_MOVES:,} moves.")
            now += _A_MOVE_TAKES_MS
            if (due := rules.due(state)) is not None and due <= now:
                self.moves.append("(time passes)")
                state = self._after(state, rules.on_time(state, now, chance), donor)
            else:
                state = self._after(state, self._move(state, now, chance, rng), donor)
        scores = rules.score(state)["scores"]
        if len(scores) != self.players or any(type(score) is not int for score in scores):
            raise BrokenLaw("each seat scores a whole number", f"The scores are {scores}.")

    def _move(self, state: Any, now: int, chance: Chance, rng: Random) -> Sequence[Json]:
        rules = self.game.rules
        seat = rng.choice(rules.to_act(state) or [-1])
        legal = rules.legal_moves(state, seat) if seat >= 0 else []
        if not legal:
            raise BrokenLaw("a game ends", "It is not over, and nobody has a move.")
        if len(set(map(rules.label, legal))) < len(legal):
            raise BrokenLaw("the moves of a list have different labels", f"Seat {seat} has {legal}.")
        for listed in rng.sample(sorted(legal, key=rules.label), min(len(legal), MOVES_TRIED)):
            move = msgspec.json.decode(msgspec.json.encode(listed))  # As a player would send it.
            try:
                if wrong := self.game.move_schemas[move["type"]]().validate(move):
                    raise Refusal("invalid_request", str(wrong))
                events = self._twice(partial(rules.decide, state, seat, move, now, chance))
            except Refusal as refusal:
                raise BrokenLaw("a legal move is never refused", f"Seat {seat}'s {move}: {refusal}") from None
        self.moves.append(f"Seat {seat}: {rules.label(move)}")
        return events

    def _twice(self, decide: Callable[[], Sequence[Json]]) -> Sequence[Json]:
        """Another game begins in between, as on a server, where all tables share the rules' object."""
        rules, events = self.game.rules, decide()
        rules.start(rules.initial(Setup(self.players)), Chance(f"{self.seed}/{len(self.moves)}".encode()))
        if (again := decide()) != events:
            advice = "Take all chance from the draws, and keep all that a game remembers in its state."
            raise BrokenLaw(REPLAY, f"The same seed and moves gave {events}, and then {again}. {advice}")
        return events

    def _after(self, state: Any, events: Sequence[Json], donor: "_Trial | None") -> Any:
        rules = self.game.rules
        for event in events:
            before, state = state, rules.evolve(state, event)
            stored = msgspec.json.decode(msgspec.json.encode(before), type=rules.state_type)
            if rules.evolve(stored, msgspec.json.decode(msgspec.json.encode(event))) != state:
                raise BrokenLaw(REPLAY, f"Once stored as JSON, {event} gives another state.")
            if self.expected and (other := self.expected[len(self.events)]) != event:
                advice = "Sort a set before you go through it."
                raise BrokenLaw(REPLAY, f"One process gave {event}, and another {other}. {advice}")
            for twin_event, viewer in self._twins(event, donor):
                self._compare(state, before, twin_event, viewer)
            self.events.append(event)
        return state

    def _twins(self, event: Json, donor: "_Trial | None") -> Iterator[tuple[Json, Viewer]]:
        """The event with another game's values in all that a viewer is not shown of it."""
        rules, earlier = self.game.rules, len(self.events)
        alike = [each for each in donor.events if _is_alike(each, event)] if donor else []
        for viewer in (None, *range(self.players)) if alike else ():
            twin = _filled(rules.mask(event, viewer), event, alike[min(earlier // 2, len(alike) - 1)])
            if twin != event:
                yield twin, viewer

    def _compare(self, state: Any, before: Any, twin_event: Json, viewer: Viewer) -> None:
        try:
            twin = self.game.rules.evolve(before, twin_event)
        except Exception:
            return  # The other game's secret does not fit this position.
        ours, theirs = self._seen(state, viewer), self._seen(twin, viewer)
        if different := next((part for part in ours if ours[part] != theirs[part]), None):
            who = "a spectator" if viewer is None else f"seat {viewer}"
            raise BrokenLaw(
                "twin games, which differ only in secrets, look the same",
                f"The {different} of {who} differ: {ours[different]} and {theirs[different]}.",
            )

    def _seen(self, state: Any, viewer: Viewer) -> Json:
        rules, view = self.game.rules, self.game.rules.view(state, viewer)
        names = [f"Seat {seat}" for seat in range(self.players)]
        return {
            "views": view,
            "turns": rules.to_act(state),
            "legal moves": rules.legal_moves(state, viewer) if viewer in rules.to_act(state) else [],
            "texts": text.position(self.game, view, (), text.wording(self.game, ENGLISH, names)),
        }


def _is_alike(one: Json, other: Json) -> bool:
    """Whether they can lend each other their secrets, so that no hand changes its size."""
    sizes = [
        {key: len(value) for key, value in each.items() if isinstance(value, list)} for each in (one, other)
    ]
    return bool(one["type"] == other["type"] and sizes[0] == sizes[1])


def _filled(masked: Any, real: Any, other: Any) -> Any:
    if masked is None:
        return real if other is None or real is None else other
    if isinstance(masked, dict) and isinstance(other, dict):
        return {key: _filled(masked.get(key), value, other.get(key)) for key, value in real.items()}
    if isinstance(masked, list) and isinstance(other, list) and len(masked) == len(real) == len(other):
        return list(map(_filled, masked, real, other))
    return real
