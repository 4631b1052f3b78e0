import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pwa.devices import AXE, Devices, axe_violations, layout_faults, light_chromium
from tests.pwa.tables import Api
from tests.support import require
from tests.support.needs import takes_long

expect.set_options(timeout=45_000)


@pytest.fixture(scope="session")
def chromium():
    takes_long("it needs a browser")
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    return chromium.launch(**light_chromium())


@pytest.fixture
def devices(browser, server):
    """Opens pages on the shared server. A console error on any of them fails the test."""
    devices = Devices(browser, server.port)
    yield devices
    errors = list(devices.errors)
    devices.close()
    assert errors == []


@pytest.fixture
def axe():
    """A function from a page to its accessibility violations."""
    require(AXE.exists(), "axe-core is not installed: run `npm ci`")
    return axe_violations


@pytest.fixture
def check(axe):
    """Checks a screen's layout and accessibility. With SCREENSHOTS naming a folder, it saves it there too."""
    found = []

    def check(name, page):
        expect(page.locator("main").first).to_be_attached()
        expect(page.locator('[aria-busy="true"]')).to_have_count(0)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(
                path=Path(folder) / f"{name}.png", full_page=not page.get_by_role("dialog").count()
            )
        found.extend(f"{name}: {fault}" for fault in layout_faults(page) + axe(page))

    yield check
    assert found == []


@pytest.fixture
def api(server):
    return Api(server)
