import pytest
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


@pytest.fixture
def page(served, browser):
    """Fails the test on any script error or breach of the page's security policy."""
    faults = []
    page = browser.new_context(reduced_motion="reduce").new_page()
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield page
    assert not faults
