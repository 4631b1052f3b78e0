"""From a scanned code to the name field. The benchmark times it, and a test counts its requests."""

NOTE_THE_FIELD = """
window.fieldShown = new Promise((resolve) => {
    new MutationObserver(() => {
        if (!document.querySelector("input[name=name]")) return;
        const asked = performance.now();
        requestAnimationFrame(() => resolve({ asked, painted: performance.now() }));
    }).observe(document, { subtree: true, childList: true });
});
"""
REQUESTS_BEFORE = """async () => {
    const { asked, painted } = await fieldShown;
    const requests = performance.getEntries().filter((entry) => entry.responseEnd <= asked);
    return [painted, requests.map((entry) => [entry.name, entry.transferSize])];
}"""


def scan(page, code, kind="join"):
    """Milliseconds until the field is painted, and the address and size of each request answered before."""
    page.add_init_script(NOTE_THE_FIELD)
    page.goto(f"/{kind}/{code}", wait_until="commit")
    return page.evaluate(REQUESTS_BEFORE)
