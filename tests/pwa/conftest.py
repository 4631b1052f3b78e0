import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pwa.devices import AXE, Devices, axe_violations, light_chromium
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
def api(server):
    return Api(server)
