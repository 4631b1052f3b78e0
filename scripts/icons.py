"""Draws the PNG icons, and the covers that shared links show, from their SVG. Needs Chromium on PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PWA = Path(__file__).parents[1] / "pwa"
ICONS = PWA / "public/icons"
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
        page.set_viewport_size({"width": 600, "height": 400})
        for cover in PWA.glob("src/games/*/cover.svg"):
            style = f"body {{ margin: 0; background: {FELT} }} svg {{ display: block; width: 100% }}"
            page.set_content(f"<style>{style}</style>{cover.read_text(encoding='utf-8')}")
            page.screenshot(path=PWA / "public/games" / cover.parent.name / "cover.png")


if __name__ == "__main__":
    main()
