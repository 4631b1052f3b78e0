"""The oldest browsers that the app names are the true ones, and older ones are told what to do."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.pwa.devices import ROOT
from tests.support import require

OLDEST = {"chrome": 108, "safari_ios": 16, "firefox": 125}
# The app asks before it uses these, or looks nearly the same without them.
OPTIONAL = {
    *["Notification.requestPermission", ".getSubscription()"],
    *[".moveBefore()", ".toHex()", "Uint8Array.fromHex"],
    *["-webkit-tap-highlight-color", "cursor", "user-select", "text-wrap"],
}


def test_the_oldest_versions_are_those_that_the_features_in_use_need(tmp_path):
    require(shutil.which("node") and (ROOT / "node_modules/acorn").exists(), "Run `npm ci` first")
    readable = ["npm", "run", "build", "--", "--minify", "false", "--outDir", tmp_path]
    subprocess.run(readable, cwd=ROOT, check=True, capture_output=True)
    command = ["node", ROOT / "tests/pwa/browser-floor.js", tmp_path]
    used = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    needed = {name: since for name, since in used.items() if name.split(": ")[0] not in OPTIONAL}

    assert [name for name, since in needed.items() if any(since[b] > OLDEST[b] for b in OLDEST)] == []
    assert {browser: max(since[browser] for since in needed.values()) for browser in OLDEST} == OLDEST


@pytest.mark.parametrize(
    ("locale", "lacking", "words"),
    [
        ("en", "delete window.CSS", "cast its tab"),
        ("pl", "CSS.supports = (property) => property !== 'container-type'", "za stara"),
        ("es", "CSS.supports = (property, value) => value !== '1dvh'", "demasiado antiguo"),
        ("sv", "delete Intl.Segmenter", "för gammal"),
    ],
)
def test_an_older_browser_is_told_what_it_needs(devices, locale, lacking, words):
    page = devices.open(None, locale=locale)
    page.add_init_script(lacking)
    page.goto("/join/ABCDE")
    expect(page.get_by_role("alert")).to_contain_text(words)
    for browser, version in zip(["Chrome", "Safari", "Firefox"], OLDEST.values(), strict=True):
        expect(page.get_by_role("alert")).to_contain_text(f"{browser} {version}")


@pytest.mark.parametrize("lost", ["index-*.js", "en-*.js"])
def test_a_first_load_that_fails_does_not_leave_the_splash_for_ever(devices, lost):
    page = devices.open(None)
    page.route(f"**/{lost}", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    devices.expect_errors("net::ERR_FAILED")
