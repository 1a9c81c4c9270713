"""The store's write-ahead journal: rows are safe on disk even while another process holds the database."""

import json
import os
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import uuid4

from duckdb import DuckDBPyConnection

from prag.errors import PragError
from prag.store.tables import insert_rows

Entry = Mapping[str, Sequence[Mapping[str, Any]]]  # rows by table


def now() -> datetime:
    """UTC with no zone attached, as the store's timestamps are."""
    return datetime.now(UTC).replace(tzinfo=None)


def journal_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.journal")


def record(database: Path, entry: Entry) -> None:
    """Returns once the rows would survive a kill or a power cut. They reach their tables together or not at all."""
    folder = journal_folder(database)
    folder.mkdir(exist_ok=True)
    draft = folder / f"{time.time_ns()}-{uuid4().hex}.draft"
    with draft.open("w", encoding="utf-8") as file:
        json.dump(entry, file, default=str)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(draft.with_suffix(".json"))
    if os.name == "posix":  # the new name is the folder's data
        descriptor = os.open(folder, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)


def absorb_journal(connection: DuckDBPyConnection) -> None:
    """Moves the journal's entries into their tables. An entry is deleted only after its rows are committed."""
    [(path,)] = connection.execute(
        "select path from duckdb_databases() where database_name = current_database()"
    ).fetchall()
    files = sorted(journal_folder(Path(path)).glob("*.json")) if path else []
    if not files:
        return
    rows: dict[str, list[Any]] = {}
    for file in files:
        try:
            for table, new_rows in json.loads(file.read_text(encoding="utf-8")).items():
                rows.setdefault(table, []).extend(new_rows)
        except ValueError as error:
            raise PragError(f"{file}: this journal entry is damaged ({error}); mend it or move it away") from None
    connection.begin()
    for table, new_rows in rows.items():
        insert_rows(connection, table, new_rows)
    connection.commit()
    for file in files:
        file.unlink()
