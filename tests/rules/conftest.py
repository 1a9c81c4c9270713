import pytest
from prag.rules.workspace import Workspace


@pytest.fixture(scope="session")
def workspace():
    return Workspace()
