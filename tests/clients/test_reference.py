from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from playwright.sync_api import sync_playwright

from tableside.app import FEATURES
from tableside.web.error_codes import error_codes
from tableside.web.reference import document as generated
from tests.clients.reference import OPENAPI, document, faults
from tests.pwa.devices import light_chromium

pytestmark = pytest.mark.slow


def operations():
    return [operation for methods in document()["paths"].values() for operation in methods.values()]


def test_the_committed_document_is_fresh():
    assert OPENAPI.read_text() == generated.as_yaml(FEATURES), "Run `make openapi`."


def test_the_server_serves_the_same_document(server):
    assert requests.get(f"{server.url}/openapi.json", timeout=60).json() == generated.document(FEATURES)
    assert requests.get(f"{server.url}/openapi.yaml", timeout=60).content.decode() == generated.as_yaml(
        FEATURES
    )


def test_every_code_is_explained_and_belongs_to_an_operation():
    refusals = str([operation["responses"] for operation in operations()])
    assert [
        code for code in error_codes(FEATURES) if f"`{code}`" not in document()["info"]["description"]
    ] == []
    assert [code for code in error_codes(FEATURES) if f"`{code}`" not in refusals] == ["method_not_allowed"]


def test_every_example_fits_its_schema():
    schemas = document()["components"]["schemas"]
    examples = {name: schema["examples"][0] for name, schema in schemas.items() if "examples" in schema}
    assert {"Table", "Problem", "TurnStarted"} <= examples.keys()
    assert [fault for name, example in examples.items() for fault in faults(name, example)] == []


def test_the_strict_check_notices_what_is_undocumented():
    table = document()["components"]["schemas"]["Table"]["examples"][0]
    assert faults("Table", {**table, "state": {**table["state"], "deck": []}})
    assert faults("Table", {**table, "legal_moves": [{"type": "resign"}]})


def try_it(url):
    options = light_chromium()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**options).new_page()
        page.set_default_timeout(120_000)
        asked, errors = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(url)
        page.get_by_text("List the games").click()
        for name in ("Try it out", "Execute"):
            page.get_by_role("button", name=name).click()
        return page.locator(".live-responses-table .microlight").first.inner_text(), asked, errors


def test_the_viewer_tries_a_route_and_needs_no_other_host(server):
    # A thread can run one Playwright, and the app's tests keep theirs open on this one.
    with ThreadPoolExecutor() as thread:
        answer, asked, errors = thread.submit(try_it, f"{server.url}/docs").result()
    assert '"Kraby"' in answer
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:"))] == []
    assert errors == []
