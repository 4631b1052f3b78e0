"""Plays each game as a person does: by looking at the board and touching it."""

from playwright.sync_api import TimeoutError as PlaywrightTimeout

# A control that has not become tappable by then was taken away by another player's move.
PATIENCE_MS = 3_000
READY = ".playmat:not([data-busy])"
OPEN = '[aria-disabled="false"]'


def make_move(page, game):
    """Makes one move by touch. False if the page offers none just now."""
    try:
        return {"horses": _horses, "kraby": _kraby, "victory": _victory}[game](page)
    except PlaywrightTimeout:
        return False


def horses_target(page):
    """The tile that the dice on this page call for, or None while there is nothing to grab."""
    dice = _read_all(page, '[data-stage="shown"] .horses-die', "colour")
    middle = _read_all(page, f".horses-place{OPEN}", "tile")
    if not dice or not middle:
        return None
    horse = "-".join(sorted(set(dice)))
    return horse if horse in middle else min(tile for tile in middle if tile.startswith("rosette"))


def _horses(page):
    if _tap(page, ".horses-start:visible"):
        return True
    target = horses_target(page)
    return target is not None and _tap(page, f'[data-tile="{target}"]')


def _kraby(page):
    if _tap(page, f"{READY} .kraby-stall{OPEN}"):
        return _tap(page, f".kraby-hold-choice{OPEN}") and _tap(page, '[data-key="claim"]')
    return (
        _tap(page, f"{READY} .kraby-hand {OPEN}")
        and _tap(page, ".kraby-cell.is-landing")
        and (_tap(page, '[data-key="slide-only"]') or _tap(page, ".kraby-actions .primary"))
    )


def _victory(page):
    if _tap(page, f"{READY} .victory-hand .is-lifted"):
        return True
    if _tap(page, f"{READY} .victory-hand {OPEN}"):
        return _tap(page, f"{READY} .victory-hand .is-lifted")
    picks = {"advance": 0, "place": 1, "swap": 2}
    step = next(iter(_read_all(page, READY, "step")), None)
    if step not in picks:
        return False
    for _ in range(picks[step]):
        _tap(page, '.victory-pick[aria-pressed="false"]')
    return _tap(page, '[data-key="confirm"]')


def _read_all(page, selector, field):
    return page.locator(selector).evaluate_all("(all, field) => all.map((one) => one.dataset[field])", field)


def _tap(page, selector):
    control = page.locator(selector).first
    if not control.count():
        return False
    control.tap(timeout=PATIENCE_MS)
    return True
