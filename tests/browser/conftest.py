import os

import pytest

from tests.browser.lab import chromium, chromium_path, jupyter_lab


# Not for the whole session: while Playwright is open, its event loop is in the way of nbclient's.
@pytest.fixture(scope="module")
def browser():
    if chromium_path() is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not on PATH: install it, or set CHROMIUM to the browser's path.")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(browser):
    with jupyter_lab(browser) as lab:
        yield lab


@pytest.fixture
def lab(server):
    yield server
    server.close_notebooks()
