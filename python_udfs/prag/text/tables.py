"""Read CSV, TSV, JSON Lines and Parquet as tables of strings, with nothing guessed about their types."""

import csv
import io
import itertools
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa

from prag.errors import PragError
from prag.text.files import file_format, read_bytes, read_string

Columns = dict[str, list[str | None]]

SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;|"}
MAX_TITLE_LINES = 50
QUOTED_TSV_CELL = re.compile(r'(?<![^\t\r\n])"((?:[^"]++|"")*+)"(?![^\t\r\n])')


def read_table(path: Path, required: Sequence[str], may_be_empty: bool = False) -> pa.Table:
    """Every column as strings (an empty cell is NULL), and `row_number`: the line, or in Parquet the row."""
    kind = file_format(path)
    if kind == "parquet":
        numbers, columns = _read_parquet(path)
    elif kind == "jsonl":
        numbers, columns = _read_json_lines(path)
    elif kind in SEPARATORS:
        numbers, columns = _read_separated(path, required, SEPARATORS[kind])
    else:
        raise PragError(f"{path}: not a table; use .csv, .tsv, .jsonl or .parquet.")
    _check_required(path, list(columns), required)
    if not numbers and not may_be_empty:
        raise PragError(f"{path}: the table is empty: it has a header and no rows.")
    arrays = {
        name: pa.array([cell if cell and not cell.isspace() else None for cell in cells], pa.string())
        for name, cells in columns.items()
    }
    return pa.table({**arrays, "row_number": pa.array(numbers, pa.int64())})


def _column_name(header: str) -> str:
    return re.sub(r"[\s-]+", "_", header.strip().lower())


def _column_names(place: object, headers: Sequence[str]) -> list[str]:
    names = [_column_name(header) for header in headers]
    for name in names:
        if name and names.count(name) > 1:
            raise PragError(f"{place}: two columns are named `{name}`.")
    return names


def _check_required(path: Path, names: Sequence[str], required: Sequence[str]) -> None:
    if missing := [f"`{name}`" for name in required if name not in names]:
        raise PragError(f"{path}: no {', '.join(missing)} column. Its columns are: {', '.join(names)[:200]}.")


def _as_text(value: object) -> str | None:
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _read_parquet(path: Path) -> tuple[list[int], Columns]:
    import pyarrow.parquet as pq

    try:
        table = pq.ParquetFile(pa.BufferReader(read_bytes(path))).read()
    except (pa.ArrowException, OSError) as error:
        raise PragError(f"{path}: cannot be read as Parquet ({error}).") from error
    columns: Columns = {}
    for name, column in zip(_column_names(path, table.column_names), table.columns, strict=True):
        try:
            columns[name] = column.cast(pa.string()).to_pylist()
        except pa.ArrowException:  # lists, structs and binary data have no cast to text
            if pa.types.is_binary(column.type) and name == "text":
                raise PragError(f"{path}: the `text` column is not UTF-8 text.") from None
            columns[name] = [_as_text(value) for value in column.to_pylist()]
    return list(range(1, table.num_rows + 1)), columns


def _read_json_lines(path: Path) -> tuple[list[int], Columns]:
    records: dict[int, dict[str, str | None]] = {}
    for number, line in enumerate(io.StringIO(read_string(path), newline=None), 1):
        if line.isspace():
            continue
        place = f"{path}, line {number}"
        try:
            record = json.loads(line, parse_float=str, parse_constant=lambda _: None)
            if not isinstance(record, dict):
                raise PragError(f'{place}: not a JSON object such as {{"text": "..."}}.')
            cells = [_as_text(value) for value in record.values()]
            "".join(filter(None, [*record, *cells])).encode()  # JSON can spell half of a surrogate pair
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else error
            raise PragError(f"{place}: not valid JSON Lines, one object a line ({cause}).") from error
        records[number] = dict(zip(_column_names(place, list(record)), cells, strict=True))
    names = dict.fromkeys(name for record in records.values() for name in record)
    return list(records), {name: [record.get(name) for record in records.values()] for name in names}


def _read_separated(path: Path, required: Sequence[str], separators: str) -> tuple[list[int], Columns]:
    text = read_string(path)
    csv.field_size_limit(2**31 - 1)
    lines = io.StringIO(text, newline="").readlines()
    start, separator, header = _find_header(path, lines, required, separators)
    names = _column_names(path, header)
    if len(names) == 1 and separator == ",":
        # One column shows no separator, and spreadsheets that separate by semicolons leave commas unquoted.
        separator = "\0"
    is_quoted = separator != "\t" or separators[0] != "\t" or _is_quoted_tsv(text, lines[start])
    numbers, rows = [], []
    for number, cells in _rows(path, lines, start + 1, separator, is_quoted):
        if not "".join(cells).strip() or (cells == header and len(header) > 1):
            continue
        if len(cells) < len(names) or "".join(cells[len(names) :]).strip():
            raise PragError(
                f"{path}, line {number}: the header has {len(names)} cells and this row has {len(cells)}. "
                f"Look for a missing cell, or a line break or {separator!r} in an unquoted one."
            )
        numbers.append(number)
        rows.append(cells)
    for index, name in enumerate(names):
        if not name and any(names[:index]) and not any(names[index:]):
            _check_unnamed_column_is_empty(path, numbers, [row[index] for row in rows])
    return numbers, {name: [row[index] for row in rows] for index, name in enumerate(names) if name}


def _check_unnamed_column_is_empty(path: Path, numbers: Sequence[int], cells: Sequence[str]) -> None:
    """A value past the last named column is often the rest of a cell that an unquoted separator cut."""
    for number, cell in zip(numbers, cells, strict=True):
        if cell.strip():
            raise PragError(f"{path}, line {number}: {cell[:40]!r} stands in a column with no name.")


def _find_header(path: Path, lines: list[str], required: Sequence[str], separators: str) -> tuple[int, str, list[str]]:
    """The first line that names the required columns. Lines above it are titles, unless one is as wide as it."""
    above: dict[int, list[str]] = {}
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        readings = {mark: next(csv.reader([line], delimiter=mark, skipinitialspace=True), []) for mark in separators}
        separator = max(readings, key=lambda mark: (_count_named(readings[mark], required), len(readings[mark])))
        names = [_column_name(cell) for cell in readings[separator] if cell.strip()]
        is_data = len(names) > 1 and len(names) in above and len(required) < 2  # a cell that says "text"
        if names and not is_data and all(name in names for name in required):
            return index, separator, readings[separator]
        above.setdefault(len(names), names)
    _check_required(path, above[max(above)], required)
    raise PragError(f"{path}: no header in the first {MAX_TITLE_LINES} lines.")


def _count_named(cells: Sequence[str], required: Sequence[str]) -> int:
    return sum(_column_name(cell) in required for cell in cells)


def _is_quoted_tsv(text: str, header: str) -> bool:
    """In TSV, quotation marks are text, unless the header is quoted or marks are doubled as spreadsheets do."""
    if '"' in header:
        return True
    if '""' not in text:
        return False
    return '"' not in QUOTED_TSV_CELL.sub("", text) and any('""' in cell for cell in QUOTED_TSV_CELL.findall(text))


def _rows(path: Path, lines: list[str], start: int, separator: str, is_quoted: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row from the line at index `start` on, with the number of its first line."""
    reader = csv.reader(
        itertools.islice(lines, start, None),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=f"{separator} " in lines[start - 1],
        strict=True,
    )
    number = start + 1
    try:
        for cells in reader:
            yield number, cells
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise PragError(
            f"{path}, line {number}: broken quoting ({error}). "
            'Put a cell that holds quotation marks in quotes and double its own: """Hi,"" she said."'
        ) from error
