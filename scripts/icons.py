"""Draws the app's PNG icons from pwa/icons/icon.svg. Needs Chromium on PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).parents[1] / "pwa/icons"
FELT = "#0d3b36"

# Name, pixels, the drawing's share of the width, and what lies behind it. Launchers may crop a maskable
# icon to its central circle, and iOS paints transparent corners black.
VARIANTS = [
    ("icon-192.png", 192, 100, "transparent"),
    ("icon-512.png", 512, 100, "transparent"),
    ("maskable-512.png", 512, 84, FELT),
    ("apple-touch-icon.png", 180, 96, FELT),
]


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, pixels, share, background in VARIANTS:
            body = f"margin: 0; height: 100vh; display: grid; place-items: center; background: {background}"
            page.set_viewport_size({"width": pixels, "height": pixels})
            page.set_content(f"<style>body {{ {body} }} svg {{ width: {share}% }}</style>{drawing}")
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
