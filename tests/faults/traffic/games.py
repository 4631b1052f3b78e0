"""Whole games of two people and some bots, with a note of each move that the server acknowledged."""

import json
import time
from dataclasses import dataclass, field

from click.testing import CliRunner

from tableside.cli import main as tableside_command
from tableside.games.registry import GAMES
from tests.faults.traffic.players import PATIENCE_SECONDS, pause
from tests.support import expect
from tests.support.games import SHORT_TRACK, right_grab, seconds_of

LONGEST_REVEAL_SECONDS = 5
"""The dice show after 0.8 s. An API that has just started can take a second more to level its clock."""


@dataclass
class Game:
    table: dict
    acknowledged: list = field(default_factory=list)
    """(seat, move), in the order of the answers."""
    tables: int = 1

    @property
    def name(self):
        return self.table["game"]

    def play(self, people, rng):
        while self.table["status"] != "finished":
            self.step(people, rng)

    def step(self, people, rng):
        """Makes one move, or waits for the bots to make one."""
        table = self.table
        seats = [seat for seat in table["to_act"] if seat < len(people)]
        if not seats:
            self.table = people[0].wait_for(
                table, lambda t: t["version"] > table["version"], PATIENCE_SECONDS
            )
            return
        pause(rng)
        seat = rng.choice(seats)
        self.table = table = people[seat].look(table)
        if not table["legal_moves"]:
            return
        move = rng.choice(table["legal_moves"])
        # With no version, only the idempotency key stands between a repeat and a second effect.
        if move["type"] == "grab":
            move = right_grab(table["state"])
            response = _grab(people[seat], table, move)
        else:
            response = people[seat].move(table, move)
        if not _is_refused(response, "round_over"):
            self.table = expect(response)
            self.acknowledged.append((seat, move))

    def audit(self, spectator, folder):
        table_id = self.table["id"]
        record = expect(spectator.get(f"/tables/{table_id}/record"))
        events, rules = record["events"], GAMES[record["game"]].rules

        logged = [
            (
                event["seat"],
                {name: value for name, value in rules.move_of(event).items() if value is not None},
            )
            for event in events
            if event.get("by") == "player" and rules.move_of(event)
        ]
        assert logged == self.acknowledged, f"Table {table_id} has lost or gained a move"
        assert [event["version"] for event in events] == list(range(1, len(events) + 1))
        assert [event["type"] for event in events].count("game_scored") == 1

        file = folder / f"{table_id}.json"
        file.write_text(json.dumps(record))
        verdict = CliRunner().invoke(tableside_command, ["verify", str(file)])
        assert verdict.exit_code == 0, verdict.output


def _grab(player, table, move):
    """Goes by the server's clock, as the app does."""
    for _ in range(5):
        left = seconds_of(table["state"]["reveal_at"]) - seconds_of(expect(player.get("/time"))["now"])
        assert left < LONGEST_REVEAL_SECONDS, f"The dice of table {table['id']} show in {left} s"
        time.sleep(max(0, left + 0.002))
        if not _is_refused(response := player.move(table, move), "too_early"):
            break
        time.sleep(0.3)
    return response


def _is_refused(response, code):
    return response.status_code == 409 and response.json()["code"] == code


def begin(traffic, people, name, bots, **options):
    host, guest = people
    game = Game(host.start(host.host(name, guests=[guest], bots=bots, **options)))
    traffic.episodes.append(game)
    return game


def victory(traffic, people, rng):
    begin(traffic, people, "victory", ["hard"], track=SHORT_TRACK, bot_think_ms=40).play(people, rng)


def kraby(traffic, people, rng):
    begin(traffic, people, "kraby", ["hard"], bot_think_ms=40).play(people, rng)


def horses(traffic, people, rng):
    begin(traffic, people, "horses", ["hard"]).play(people, rng)


def victory_by_turns(traffic, people, rng):
    begin(traffic, people, "victory", ["easy", "medium"], track=SHORT_TRACK, pace="async").play(people, rng)
