import json
import shutil
from pathlib import Path

import pytest
import yaml
from prag.database import connect, run_dbt
from prag.frames.scoring.stories import read_stories

HERE = Path(__file__).parent
FABLE = (
    "A crow sat in a tall tree. The fox praised the crow because he wanted the cheese. "
    "The crow dropped the cheese. Then the fox carried the cheese to his den. "
    'The fox gave a bone to the badger. "The meal was excellent," said the badger. '
    "The owl did not eat the bone. The owl was sad. Her nest had fallen."
)
CHAT = [("Ana", "I restarted the router."), ("Ben", "I checked the logs. Send me the file.")]


def pytest_generate_tests(metafunc):
    if "case" in metafunc.fixturenames:
        cases = read_cases()
        metafunc.parametrize("case", [case | {"name": name} for name, case in cases.items()], ids=list(cases))


def read_cases():
    return yaml.safe_load((HERE / "cases.yml").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def dev_stories():
    return read_stories(HERE / "stories" / "dev")


@pytest.fixture(scope="session")
def frames_database(sample_database, dev_stories, tmp_path_factory):
    """One run over every text that these tests read."""
    folder = tmp_path_factory.mktemp("frames")
    rows = [{"doc_id": name, "text": case["text"]} for name, case in read_cases().items()]
    rows += [*dev_stories.rows(), {"doc_id": "fable", "text": FABLE}]
    rows += [{"doc_id": "chat", "speaker": speaker, "text": text} for speaker, text in CHAT]
    (folder / "texts.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    path = Path(shutil.copy(sample_database, folder / "prag.duckdb"))
    run_dbt(
        "run", "--select", "+frames", "+frame_links", variables={"texts": str(folder / "texts.jsonl")}, database=path
    )
    return path


@pytest.fixture(scope="module")
def framed(frames_database):
    with connect(frames_database) as connection:
        yield connection
