import pytest
from claude.faulty_server import FaultyServer


@pytest.fixture(scope="module")
def loopback():
    """The only server, and the only key, that these tests know."""
    with FaultyServer() as server, pytest.MonkeyPatch.context() as patch:
        for name, setting in server.environment.items():
            patch.setenv(name, setting)
        for name in ("PRAG_CLAUDE_MODEL", "PRAG_CLAUDE_EFFORT"):
            patch.delenv(name, raising=False)
        yield server


@pytest.fixture
def server(loopback, database):
    """A server with nothing to remember, and a fresh copy of the sample database."""
    loopback.reset()
    return loopback
