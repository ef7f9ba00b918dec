import pytest

from tests.support.servers import running_server


@pytest.fixture(scope="session")
def server():
    with running_server("--no-rate-limit") as running:
        yield running
