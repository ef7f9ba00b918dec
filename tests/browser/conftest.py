import pytest

from tests.support.browser import chromium, visits
from tests.support.servers import running_server


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server():
    with running_server("--no-agent-check", "--no-rate-limit") as server:
        yield server


@pytest.fixture
def visit(browser, server):
    with visits(browser, server.url) as visit:
        yield visit
