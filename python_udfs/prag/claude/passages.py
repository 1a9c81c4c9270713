"""Sentences with their neighbours: what Claude reads, and what the store keeps so that answers outlive the input."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection

from prag.store.tables import fetch_rows

Sentence = dict[str, Any]  # a row of `sentence_contexts`
Place = tuple[str, int]  # doc_id, position

SHOWN_BEFORE = 2
KEPT_BEFORE, KEPT_AFTER = 4, 2  # features look further than the prompt does


class Question(NamedTuple):
    doc_id: str
    position: int
    context_key: str
    purpose: str

    @property
    def place(self) -> Place:
        return self.doc_id, self.position


class Surroundings:
    """The input around some sentences, read once so that the database can be closed."""

    def __init__(self, connection: DuckDBPyConnection, places: Iterable[Place]) -> None:
        wanted = list(_around(places, KEPT_BEFORE, KEPT_AFTER))
        columns = {"doc_id": [doc_id for doc_id, _ in wanted], "position": [position for _, position in wanted]}
        connection.register("wanted", pa.table(columns, pa.schema({"doc_id": pa.string(), "position": pa.int64()})))
        rows = fetch_rows(connection, "from sentence_contexts semi join wanted using (doc_id, position)")
        connection.unregister("wanted")
        self.sentences: dict[Place, Sentence] = {(row["doc_id"], row["position"]): row for row in rows}

    def passages(self, places: Iterable[Place], before: int, after: int) -> Iterator[list[Sentence]]:
        """Runs of consecutive sentences that hold these places."""
        passage: list[Sentence] = []
        for doc_id, position in sorted(_around(places, before, after) & self.sentences.keys()):
            if passage and (passage[-1]["doc_id"], passage[-1]["position"] + 1) != (doc_id, position):
                yield passage
                passage = []
            passage.append(self.sentences[doc_id, position])
        if passage:
            yield passage

    def snapshot(self, places: Sequence[Place]) -> dict[Place, Sentence]:
        """Rows for `store.passages`."""
        rows: dict[Place, Sentence] = {}
        for passage in self.passages(places, KEPT_BEFORE, KEPT_AFTER):
            passage_id = hashlib.sha256(repr(passage).encode()).hexdigest()[:20]
            rows |= {(row["doc_id"], row["position"]): row | {"passage_id": passage_id} for row in passage}
        return rows


def _around(places: Iterable[Place], before: int, after: int) -> set[Place]:
    return {(doc_id, position + step) for doc_id, position in places for step in range(-before, after + 1)}
