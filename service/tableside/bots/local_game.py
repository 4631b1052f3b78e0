"""A game in memory, with the real rules and the same secrecy as at a table."""

from collections.abc import Sequence

from tableside.core import Json
from tableside.games.chance import Chance
from tableside.games.protocol import AnyRules, Setup
from tableside.games.thinking.sight import Sight


class LocalGame:
    def __init__(self, rules: AnyRules, setup: Setup, chance: Chance) -> None:
        self.rules = rules
        self.state = rules.initial(setup)
        self.chance = chance
        self._events_by_seat: list[list[Json]] = [[] for _ in range(setup.players)]
        self._record(rules.start(self.state, chance))

    @property
    def over(self) -> bool:
        return self.rules.is_over(self.state)

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.rules.to_act(self.state)

    def sight(self, seat: int) -> Sight:
        rules, state = self.rules, self.state
        legal_moves = rules.legal_moves(state, seat) if seat in self.to_act else ()
        events = () if rules.is_racing(state) else tuple(self._events_by_seat[seat])
        return Sight(rules.id, seat, rules.view(state, seat), legal_moves, events)

    def play(self, seat: int, move: Json, now: int = 0) -> None:
        self.rules.check_moment(self.state, move, now)
        self._record(self.rules.decide(self.state, seat, move, now, self.chance))

    def wait_until(self, now: int) -> None:
        self._record(self.rules.on_time(self.state, now, self.chance))

    def result(self) -> Json:
        return self.rules.score(self.state)

    def _record(self, events: Sequence[Json]) -> None:
        self.state = self.rules.after(self.state, events)
        for seat, seen in enumerate(self._events_by_seat):
            seen.extend(self.rules.mask(event, seat) for event in events)
