"""Whether the words on a page can be read, also under the settings that people with weak eyes choose."""

import base64
from pathlib import Path

HERE = Path(__file__).parent


def enlarge_text(page, pixels=32):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def force_dark(page):
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def cut_text(page, names=()):
    return page.evaluate((HERE / "cut-text.js").read_text(encoding="utf-8"), list(names))


def faint_text(page):
    screenshot = base64.b64encode(page.screenshot()).decode()
    return page.evaluate((HERE / "faint-text.js").read_text(encoding="utf-8"), screenshot)
