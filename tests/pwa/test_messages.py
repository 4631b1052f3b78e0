"""What the code asks for has a message. pwa/src/ui/words.test.ts holds the translations to the English."""

import re

from tableside.games.registry import GAMES
from tableside.notifications.outbox import WEBHOOK_TYPES
from tests.pwa.devices import ROOT

SOURCES = [path for path in (ROOT / "pwa").rglob("*.[jt]s*") if path.suffix in {".js", ".ts", ".tsx"}]
KEYS = {
    key
    for path in SOURCES
    if path.match("locales/en.*")
    for key in re.findall(r'(?:^ +|{ )"([\w.]+)":', path.read_text("utf-8"), re.M)
}


def test_every_key_in_the_code_has_a_message():
    sections = "|".join({key.split(".")[0] for key in KEYS})
    code = "".join(
        path.read_text("utf-8")
        for path in SOURCES
        if path.parent.name != "locales" and not path.name.endswith((".test.ts", ".d.ts"))
    )
    used = set(re.findall(rf'"((?:{sections})\.[\w.]+)"', code))
    assert len(used) > 100
    assert used - KEYS - set(WEBHOOK_TYPES.values()) == set()


def test_every_refusal_and_hint_of_a_game_has_a_message():
    refusals = {f"{game.id}.refusal.{code}" for game in GAMES.values() for code in game.rules.refusals}
    hints = {f"{game.id}.hint.{code}" for game in GAMES.values() for code in game.bots.reasons}
    assert (refusals | hints) - KEYS == set()
