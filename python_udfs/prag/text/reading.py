"""Read the user's texts into one table of rows, each with the id of its document."""

import hashlib
from collections import Counter
from pathlib import Path

import pyarrow as pa

from prag.errors import PragError
from prag.text.files import base_folder, file_format, find_files, read_string, without_gz
from prag.text.tables import read_table

__all__ = ["INPUT_ROWS", "find_files", "read_table", "read_texts"]

INPUT_ROWS = pa.schema(
    [
        ("input_order", pa.int64()),
        ("file", pa.string()),
        ("row_number", pa.int64()),
        ("layout", pa.string()),
        ("doc_id", pa.string()),
        ("genre", pa.string()),
        ("speaker", pa.string()),
        ("paragraph", pa.string()),
        ("text", pa.string()),
    ]
)
OPTIONAL_COLUMNS = ("doc_id", "genre", "speaker", "paragraph")


def read_texts(location: str) -> pa.Table:
    """One row per text file and per table row that has text, from a file, folder or glob."""
    paths = find_files(location)
    names = _file_names(paths, base_folder(location))
    files = {path: _read_file(path, names[path]) for path in paths}
    files_using = Counter(doc_id for columns in files.values() for doc_id in set(columns["doc_id"]))
    rows: dict[str, list] = {name: [] for name in INPUT_ROWS.names}
    owners: dict[str, Path] = {}
    for path, columns in files.items():
        if columns["layout"][0] == "table":  # document 1 of one file is not document 1 of another
            columns["doc_id"] = [f"{names[path]}:{id_}" if files_using[id_] > 1 else id_ for id_ in columns["doc_id"]]
        for doc_id in columns["doc_id"]:
            if owners.setdefault(doc_id, path) != path:
                raise PragError(f"{path}: the document id {doc_id!r} also occurs in {owners[doc_id]}. Rename one.")
        for name, cells in columns.items():
            rows[name] += cells
    rows["input_order"] = list(range(1, len(rows["text"]) + 1))
    return pa.table(rows, schema=INPUT_ROWS)


def _file_names(paths: list[Path], folder: Path) -> dict[Path, str]:
    """Each path relative to the folder, without its extension unless two would then be the same."""
    relative = {path: path.relative_to(folder) for path in paths}
    stems = {path: without_gz(name).with_suffix("").as_posix() for path, name in relative.items()}
    uses = Counter(stems.values())
    return {path: stem if uses[stem] == 1 else relative[path].as_posix() for path, stem in stems.items()}


def _read_file(path: Path, name: str) -> dict[str, list]:
    layout = file_format(path)
    if layout in ("txt", "md"):
        cells: dict[str, list] = {"row_number": [None], "doc_id": [name], "text": [read_string(path)]}
    else:
        layout = "table"
        table = read_table(path, ["text"])
        table = table.filter(table["text"].is_valid())
        if not table.num_rows:
            raise PragError(f"{path}: the `text` column is empty.")
        cells = table.select(["row_number", "text"]).to_pydict()
        for column in set(OPTIONAL_COLUMNS) & set(table.column_names):
            cells[column] = [cell and cell.strip() for cell in table[column].to_pylist()]
        cells["doc_id"] = _fill_doc_ids(name, cells.get("doc_id", [None] * table.num_rows), cells["text"])
    count = len(cells["text"])
    blanks = {column: [None] * count for column in OPTIONAL_COLUMNS}
    return {**blanks, **cells, "file": [str(path)] * count, "layout": [layout] * count}


def _fill_doc_ids(name: str, doc_ids: list[str | None], texts: list[str]) -> list[str]:
    """A row with no id is named by its text, not its place, so that inserting a row changes no other's id."""
    filled = []
    repeats: Counter[str] = Counter()
    for doc_id, text in zip(doc_ids, texts, strict=True):
        if doc_id is None:
            digest = hashlib.md5(" ".join(text.split()).encode(), usedforsecurity=False).hexdigest()[:10]
            repeats[digest] += 1
            doc_id = f"{name}:{digest}" + (f"-{repeats[digest]}" if repeats[digest] > 1 else "")
        filled.append(doc_id)
    return filled
