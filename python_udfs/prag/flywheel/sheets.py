"""Writes the review queue as a sheet that people can edit in a spreadsheet."""

import csv
import hashlib
import json
import re
from pathlib import Path

from duckdb import DuckDBPyConnection

from prag.claude.passages import SHOWN_BEFORE, Surroundings
from prag.errors import PragError
from prag.store.tables import fetch_rows, insert_rows

FORMULA = r"\s*[=+\-@＝＋－＠]|[\t\r\n']"  # and the apostrophe that disarms one, so that it can be taken off again
LONGEST_CELL = 32_000  # Excel splits a cell of more than 32,767 characters


def disarmed(value: object) -> str:
    text = "" if value is None else str(value)[:LONGEST_CELL]
    return f"'{text}" if re.match(FORMULA, text) else text


def restored(cell: str) -> str:
    return re.sub(f"^'(?={FORMULA})", "", cell)


def field_names(connection: DuckDBPyConnection) -> list[str]:
    rows = connection.execute("select field from allowed_labels group by field order by min(field_order)").fetchall()
    return [field for (field,) in rows]


def export_queue(connection: DuckDBPyConnection, path: Path, limit: int) -> int:
    """The store keeps each row's text and labels, so the sheet can come back after the input or model has changed."""
    if path.suffix.lower() != ".csv":
        raise PragError(f"{path}: the sheet is a CSV file, so its name must end in .csv")
    queue = fetch_rows(
        connection,
        "select doc_id, position, context_key, reason, labels from review_queue "
        "qualify row_number() over (partition by context_key order by doc_id, position) = 1 "
        "order by priority desc, context_key limit ?",
        limit,
    )
    places = [(row["doc_id"], row["position"]) for row in queue]
    kept = Surroundings(connection, places).snapshot(places)
    fields = field_names(connection)
    sheet = [
        ["review_id", "doc_id", "position", "context", "speaker", "text", *fields, "means", "checked", "why_asked"]
    ]
    for row, (doc_id, position) in zip(queue, places, strict=True):
        sentence = kept[doc_id, position]
        digest = hashlib.sha256(json.dumps([doc_id, row["context_key"], row["labels"]], sort_keys=True).encode())
        # The letter keeps a spreadsheet from reading the id as a number.
        row |= {
            "review_id": f"r{digest.hexdigest()[:16]}",
            "passage_id": sentence["passage_id"],
            "shown": row["labels"],
        }
        before = " ".join(kept[doc_id, at]["text"] for at in range(max(1, position - SHOWN_BEFORE), position))
        described = [row["review_id"], doc_id, position, before, sentence["speaker"], sentence["text"]]
        sheet.append([*described, *map(row["labels"].get, fields), "", "", row["reason"]])
    insert_rows(connection, "passages", list(kept.values()))
    insert_rows(connection, "review_rows", queue)
    try:
        with path.open("x", encoding="utf-8-sig", newline="") as file:  # Excel needs the byte-order mark
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows([disarmed(cell) for cell in row] for row in sheet)
    except OSError as error:
        raise PragError(f"{path}: {error.strerror}; choose another name") from None
    return len(queue)
