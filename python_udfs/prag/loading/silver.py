"""Reads labelled files into one shape, whatever fields they carry."""

import re
from pathlib import Path

import pyarrow as pa

from prag.errors import PragError
from prag.parsing.conllu import read_conllu
from prag.text.reading import find_files, read_table

DESCRIPTION = ("source", "genre", "doc_id", "position", "paragraph", "speaker", "text", "means")
SCHEMA = pa.schema(
    [("file", pa.string()), ("row_number", pa.int64())]
    + [(name, pa.string()) for name in DESCRIPTION]
    + [("labels", pa.map_(pa.string(), pa.string()))]
)
RESERVED = {*DESCRIPTION, "sentence_id", "row_number", "addressee", "model_version", "decided_by", "base"}
GUM_FORMS = {"ger": "frag", "inf": "frag", "sub": "frag"}


def checked_fields(fields: list[str | None]) -> list[str]:
    """Fields become columns of `labels` and of silver files, so each needs a plain name of its own."""
    checked: list[str] = []
    for row, field in enumerate(fields, start=2):
        place = f"seeds/silver/fields.csv, row {row}: the field {field!r}"
        if not field or not re.fullmatch("[a-z][a-z0-9_]*", field):
            raise PragError(f"{place} must be lower-case letters, digits and underscores, starting with a letter")
        if field in checked or field in RESERVED or field.endswith(("_confidence", "_decided_by")):
            raise PragError(f"{place} is a name that is already taken")
        checked.append(field)
    return checked


def read_silver(locations: list[str], fields: list[str]) -> pa.Table:
    paths = dict.fromkeys(path for location in locations for path in find_files(location))
    return pa.concat_tables([SCHEMA.empty_table(), *(_labelled_file(path, fields) for path in paths)])


def read_gum(locations: list[str]) -> pa.Table:
    """GUM's sentence types as `form`; sentences of several types are left out."""
    rows = []
    for path in map(Path, locations):
        trees = [tree for tree in read_conllu(path) if {"s_type", "text", "sent_id"} <= tree.comments.keys()]
        if not trees:
            raise PragError(f"{path}: no sentence has `# s_type`, `# text` and `# sent_id`, so this is not GUM")
        paragraph = 0
        for tree in trees:
            comments = tree.comments
            paragraph += "newpar" in comments or "speaker" in comments
            if comments["s_type"] != "multiple":
                doc_id, _, position = comments["sent_id"].rpartition("-")
                labels = {"form": GUM_FORMS.get(comments["s_type"], comments["s_type"])}
                place = {"doc_id": doc_id, "position": position, "paragraph": str(paragraph), "row_number": tree.line}
                described = {"text": comments["text"], "speaker": comments.get("speaker"), "labels": labels}
                rows.append({"file": str(path), "source": "gum"} | place | described)
    return pa.Table.from_pylist(rows, SCHEMA)


def _labelled_file(path: Path, fields: list[str]) -> pa.Table:
    table = read_table(path, ["text"])
    present = [field for field in fields if field in table.column_names]
    if not present:
        raise PragError(f"{path}: no column is a field of seeds/silver/fields.csv ({', '.join(fields)})")
    columns = {name: table[name] if name in table.column_names else [None] * len(table) for name in DESCRIPTION}
    if "source" not in table.column_names:
        columns["source"] = [path.name.partition(".")[0]] * len(table)
    labels = table.select(present).to_pylist()
    place = {"file": [str(path)] * len(table), "row_number": table["row_number"]}
    return pa.table(place | columns | {"labels": labels}, SCHEMA)
