"""Whether the words on a page can be read, also under the settings that people with weak eyes choose."""

import base64
from pathlib import Path

from playwright.sync_api import expect

HERE = Path(__file__).parent


def enlarge_text(page, pixels=32):
    """Call it once the app is open: the setting does not outlast the first load."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    expect(page.locator("body")).to_have_css("font-size", f"{pixels}px")


def force_dark(page):
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def cut_text(page, names=()):
    return page.evaluate((HERE / "cut-text.js").read_text(encoding="utf-8"), list(names))


def faint_text(page):
    """A page that changed meanwhile no longer matches its screenshot, and is looked at again."""
    while True:
        before = page.content()
        screenshot = base64.b64encode(page.screenshot(animations="disabled", caret="initial")).decode()
        faults = page.evaluate((HERE / "faint-text.js").read_text(encoding="utf-8"), screenshot)
        if not faults or page.content() == before:
            return faults
