"""Reads people's corrections into the store: all of a file's, or none."""

import json
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from prag.claude.passages import Surroundings
from prag.errors import PragError
from prag.flywheel.settling import ANY_LABEL, PERSON, Opinion, settle
from prag.flywheel.sheets import field_names, restored
from prag.store.journal import now
from prag.store.tables import fetch_rows, insert_rows
from prag.text.reading import read_table

Row = dict[str, Any]
CHECKED = dict.fromkeys("x y yes true 1 ok ✓ ✔".split(), True) | dict.fromkeys(["", "n", "no", "false", "0"], False)


def import_corrections(connection: DuckDBPyConnection, path: Path, reviewer: str | None = None) -> int:
    """Takes an exported sheet, or any table with `sentence_id` and fields. Returns how many labels are new."""
    key, rows, fields = _read_sheet(path, [*field_names(connection), "means"])
    identifiers = [(row[key] or "").strip().lower() for row in rows]
    subjects, passages = (_exported if key == "review_id" else _in_input)(connection, identifiers)
    allowed = connection.execute("select field, label from allowed_labels").fetchall()
    source = {"file": str(path.resolve()), "reviewer": reviewer}
    standing = _standing(connection)
    given: dict[tuple[str, str], Row] = {}
    for identifier, row in zip(identifiers, rows, strict=True):
        place = f"{path}, row {row['row_number']}"
        if identifier not in subjects:
            raise PragError(f"{place}: this database knows no {key} {row[key] or ''!r}")
        subject = subjects[identifier]
        cells = {field: _label(place, field, row[field], allowed) for field in fields if row[field]}
        is_checked = _is_checked(place, row.get("checked"))
        shown = json.loads(subject.get("shown", "{}"))
        labels = {field: label for field, label in cells.items() if is_checked or label != shown.get(field)}
        _require_coherence(place, labels, subject["is_story"], allowed)
        for field in fields:
            earlier = standing.get((subject["context_key"], field))
            # Undoing an edit withdraws it, but an untouched cell in another person's copy withdraws nothing.
            if field in labels or (earlier and shown and source.items() <= earlier.items()):
                new = subject | source | {"field": field, "label": labels.get(field), "row_number": row["row_number"]}
                other = given.setdefault((subject["context_key"], field), new)
                if other["label"] != new["label"]:
                    raise PragError(f"{place}: row {other['row_number']} gives the same sentence another {field}")
    moment = {"corrected_at": now()}
    news = [row | moment for at, row in given.items() if row["label"] != standing.get(at, {}).get("label")]
    connection.begin()
    insert_rows(connection, "passages", passages if news else [])
    insert_rows(connection, "corrections", news)
    connection.commit()
    return len(news)


def _read_sheet(path: Path, fields: list[str]) -> tuple[str, list[Row], list[str]]:
    try:
        key, table = "review_id", read_table(path, ["review_id"])
    except PragError as error:
        if "no `review_id` column" not in str(error):
            raise
        key, table = "sentence_id", read_table(path, ["sentence_id"])
    if not (present := [field for field in fields if field in table.column_names]):
        raise PragError(f"{path}: no column is a field ({', '.join(fields)})")
    return key, table.to_pylist(), present


def _exported(connection: DuckDBPyConnection, identifiers: list[str]) -> tuple[dict[str, Row], list[Row]]:
    rows = fetch_rows(
        connection,
        "select review_rows.*, is_story from store.review_rows join store.passages using (passage_id, position) "
        "where review_id in (select unnest(?::varchar[]))",
        identifiers,
    )
    return {row["review_id"]: row for row in rows}, []


def _in_input(connection: DuckDBPyConnection, identifiers: list[str]) -> tuple[dict[str, Row], list[Row]]:
    places = connection.execute(
        "select doc_id, position from sentence_contexts where sentence_id in (select unnest(?::varchar[]))",
        [identifiers],
    ).fetchall()
    kept = Surroundings(connection, places).snapshot(places)
    return {row["sentence_id"]: row for row in kept.values()}, list(kept.values())


def _standing(connection: DuckDBPyConnection) -> dict[tuple[str, str], Row]:
    rows = fetch_rows(connection, "from store.corrections order by corrected_at")
    return {(row["context_key"], row["field"]): row for row in rows}


def _label(place: str, field: str, cell: str, allowed: list[tuple[str, str]]) -> str:
    text = " ".join(restored(cell).split())
    choices = [label for name, label in allowed if name == field]
    if field == "means" or text in choices:
        return text
    for label in choices:
        if label.lower() == text.lower():
            return label
    raise PragError(f"{place}: {field} is {text!r}, which is none of {', '.join(choices)}")


def _is_checked(place: str, cell: str | None) -> bool:
    if (mark := (cell or "").strip().lower()) not in CHECKED:
        raise PragError(f"{place}: checked is {cell!r}; write x, or leave it empty")
    return CHECKED[mark]


def _require_coherence(place: str, labels: dict[str, str], is_story: bool, allowed: list[tuple[str, str]]) -> None:
    opinions = [Opinion(PERSON, *pair) for pair in labels.items()] + [Opinion(ANY_LABEL, *pair) for pair in allowed]
    if not labels.items() <= settle(opinions, {"genre": "story" if is_story else "unknown"}).items():
        given = ", ".join(f"{field} {label}" for field, label in labels.items() if field != "means")
        raise PragError(
            f"{place}: {given} would break seeds/silver/label_rules.csv in a text "
            f"that is {'a' if is_story else 'no'} story"
        )
