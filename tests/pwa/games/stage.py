"""A real board on a set position. The rules answer its moves from this process, with no table between."""

import json
from dataclasses import dataclass, field

from tests.games.playing import Match
from tests.pwa.toasts import record_toasts

NAMES = ["Ala", "Bo", "Cruz", "Dag", "Eva", "Finn"]

MOUNT = """async ([id, mode]) => {
  window.stage = await (await source("tests/pwa/games/stage.tsx")).mount(id, mode, referee);
}"""


def table_of(match, seat, state=None):
    """A match as the API shows its table to a seat, as far as a board reads it."""
    game, state = match.game, state or match.state
    to_act, over = list(game.to_act(state)), game.is_over(state)
    return {
        "id": "stage",
        "status": "finished" if over else "playing",
        "options": {"pace": "live"},
        "seats": [{"seat": each, "name": NAMES[each]} for each in match.seats],
        "you": seat,
        "to_act": to_act,
        "legal_moves": list(game.legal_moves(state, seat)) if seat in to_act else [],
        "state": game.view(state, seat),
        "result": game.score(state) if over else None,
    }


@dataclass
class Stage:
    match: Match
    seat: int | None = 0
    mode: str = "player"
    fields: dict = field(default_factory=dict)
    """Of the table, in place of those that follow from the match."""
    moves: list = field(default_factory=list)
    """Those that the page has made."""

    def open(self, devices, **options):
        self.page = record_toasts(devices.open(inside=True, **options))
        self.page.locator(".game-card").first.wait_for()
        self.page.expose_function("referee", self._referee)
        return self.mount()

    def mount(self):
        self.page.evaluate(MOUNT, [self.match.game.id, self.mode])
        self.show()
        return self.page

    def show(self, events=()):
        self.page.evaluate("(news) => stage.show(news)", self._news(events))

    def play(self, seat, move):
        self.show(self.match.play(seat, move))

    @property
    def cues(self):
        return self.page.evaluate("stage.cues")

    def _referee(self, move):
        self.moves.append(move)
        return self._news(self.match.play(self.seat, move))

    def _news(self, events):
        masked = [self.match.game.mask(event, self.seat) for event in events]
        # Playwright passes one long string much faster than many small objects.
        return json.dumps({"table": table_of(self.match, self.seat) | self.fields, "events": masked})
