"""Runs the models on a test's texts, in a scratch database, so that the user's results stand."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from duckdb import DuckDBPyConnection

from prag.database import connect, run_dbt
from prag.frames.scoring.common import Score


class Test(Protocol):
    one_sentence_per_row: bool

    def rows(self) -> list[dict[str, str]]: ...

    def scores(self, connection: DuckDBPyConnection) -> list[Score]: ...


@contextmanager
def framed(test: Test, scratch: Path) -> Iterator[DuckDBPyConnection]:
    """Tests that share a scratch folder share the parsed silver."""
    database, texts = scratch / "scores.duckdb", scratch / "texts.jsonl"
    texts.write_text("".join(json.dumps(row) + "\n" for row in test.rows()), encoding="utf-8")
    variables = {"texts": str(texts), "one_sentence_per_row": test.one_sentence_per_row}
    run_dbt("run", "--select", "+frames", "+frame_links", variables=variables, database=database)
    with connect(database) as connection:
        yield connection
