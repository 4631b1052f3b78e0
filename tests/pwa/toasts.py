"""Toasts go by themselves, so a test reads a record of them, which it cannot be too late for."""

from tests.pwa.steps import until

RECORD = """() => {
    window.toastsShown = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        toastsShown.push(...added.filter((node) => node.matches?.(".toast")).map((node) => node.textContent));
    }).observe(document, { childList: true, subtree: true });
}"""


def record_toasts(page):
    """Keeps the toasts of the document now shown, and afresh those of each that the page loads later."""
    page.add_init_script(f"({RECORD})()")
    page.evaluate(RECORD)
    return page


def toasts(page):
    return page.evaluate("toastsShown")


def expect_toast(page, text):
    """Waits until a toast that holds `text` has been shown."""
    until(page, lambda: any(text in toast for toast in toasts(page)))
