import re
from collections import Counter

import pytest

from tableside.games.registry import GAMES
from tests.pwa.devices import ROOT, look_inside

PWA = ROOT / "pwa"
LANGUAGES = ["en", "pl", "es", "sv"]
PLURAL_FORMS = {"pl": {"one", "few", "many", "other"}}


@pytest.fixture(scope="module")
def messages(browser, server):
    """Every message of the shell and the games, by language."""
    page = browser.new_page()
    look_inside(page.context)
    page.goto(server.url)
    read = "(path) => source(path).then((module) => module.default)"
    found = {language: {} for language in LANGUAGES}
    for language in LANGUAGES:
        for file in PWA.rglob(f"locales/{language}.*"):
            found[language] |= page.evaluate(read, file.relative_to(ROOT).as_posix())
    page.close()
    return found


def placeholders(message):
    text = message if isinstance(message, str) else " ".join(message.values())
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_the_same_keys_as_english(messages, language):
    assert messages[language].keys() == messages["en"].keys()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_uses_only_params_that_it_is_given(messages, language):
    english = messages["en"]
    strays = [
        key for key, text in messages[language].items() if placeholders(text) - placeholders(english[key])
    ]
    assert strays == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_have_every_form_of_their_language(messages, language):
    needed = PLURAL_FORMS.get(language, {"one", "other"})
    plurals = {key: text for key, text in messages[language].items() if isinstance(text, dict)}
    assert plurals
    assert [key for key, forms in plurals.items() if not needed <= forms.keys()] == []


def test_no_two_folders_define_one_key():
    files = PWA.rglob("locales/en.js")
    keys = Counter(key for file in files for key in re.findall(r'^  "(.+?)":', file.read_text("utf-8"), re.M))
    assert len(keys) > 100
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_key_in_the_code_has_a_message(messages):
    sections = "|".join({key.split(".")[0] for key in messages["en"]})
    code = "".join(path.read_text("utf-8") for path in PWA.rglob("*.js") if path.parent.name != "locales")
    used = set(re.findall(rf'"((?:{sections})\.[\w.]+)"', code))
    assert len(used) > 100
    assert used - messages["en"].keys() == set()


def test_every_refusal_and_hint_of_a_game_has_a_message(messages):
    refusals = {f"{game.id}.refusal.{code}" for game in GAMES.values() for code in game.rules.refusals}
    hints = {f"{game.id}.hint.{code}" for game in GAMES.values() for code in game.bots.reasons}
    assert (refusals | hints) - messages["en"].keys() == set()
