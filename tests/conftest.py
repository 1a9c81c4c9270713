import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from prag.database import connect, run_dbt

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    """No test touches the user's database or dbt's files, or finds a real key."""
    folder = tmp_path_factory.mktemp("environment")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRAG_DATABASE", str(folder / "prag.duckdb"))
        patch.setenv("DBT_TARGET_PATH", str(folder / "target"))
        patch.setenv("DBT_LOG_PATH", str(folder / "logs"))
        for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session")
def shared():
    if not os.environ.get("PRAG_SHARED"):
        pytest.skip("set PRAG_SHARED to the folder that holds data/ and silver/")
    return Path(os.environ["PRAG_SHARED"])


@pytest.fixture(scope="session")
def sample_database(tmp_path_factory, isolated_environment):
    """The file that a first default run builds. Read it; to write, take `database`."""
    path = tmp_path_factory.mktemp("sample") / "prag.duckdb"
    run_dbt("run", database=path)
    return path


@pytest.fixture
def sample(sample_database):
    with connect(sample_database) as connection:
        yield connection


@pytest.fixture
def database(sample_database, tmp_path, monkeypatch):
    """A copy of the sample database, as PRAG_DATABASE: a run on it repeats no training."""
    path = Path(shutil.copy(sample_database, tmp_path / "prag.duckdb"))
    monkeypatch.setenv("PRAG_DATABASE", str(path))
    return path
