"""Copies the store to a file of its own, and merges such a file, or another prag database, into this one."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
from sqlglot import exp

from prag.database import open_when_free
from prag.errors import PragError
from prag.store.schema import migrate, stored_format
from prag.store.tables import store_columns, store_table

LOCAL_TABLES = {"format", "settings"}  # they describe one file on one machine


def export_store(connection: duckdb.DuckDBPyConnection, path: Path) -> dict[str, int]:
    """The export is a DuckDB file that holds the schema `store` alone. Returns the rows by table."""
    if path.exists() or not path.parent.is_dir():
        raise PragError(f"{path}: {'exists already' if path.exists() else 'there is no such folder'}")
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "export.duckdb"
        with open_when_free(draft) as export:
            migrate(export)
        counts = _merge(connection, draft, source=None, target="prag_other")
        draft.replace(path)
    return counts


def import_store(connection: duckdb.DuckDBPyConnection, path: Path) -> dict[str, int]:
    """Adds the rows that this store lacks, all or none, and returns how many by table. The file is not changed."""
    if not path.is_file():
        raise PragError(f"{path}: there is no such file")
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "import.duckdb"
        for suffix, duplicate in (("", shutil.copy), (".wal", shutil.copy), (".journal", shutil.copytree)):
            if Path(f"{path}{suffix}").exists():
                duplicate(f"{path}{suffix}", f"{copy}{suffix}")
        copy.chmod(0o600)
        try:
            with open_when_free(copy) as other:
                if not stored_format(other):
                    raise PragError("it has no store")
                migrate(other)
        except PragError as error:
            raise PragError(f"{path} cannot be imported: {str(error).replace(str(copy), path.name)}") from None
        return _merge(connection, copy, source="prag_other", target=None)


def _merge(
    connection: duckdb.DuckDBPyConnection, other: Path, source: str | None, target: str | None
) -> dict[str, int]:
    keyed = connection.execute(
        "select table_name from duckdb_constraints() where schema_name = 'store' and constraint_type = 'PRIMARY KEY'"
    ).fetchall()
    connection.execute(f"attach {exp.Literal.string(str(other)).sql('duckdb')} as prag_other")
    connection.begin()
    counts = {}
    for table in [table for table in store_columns(connection) if table not in LOCAL_TABLES]:
        old, new = store_table(table, target), store_table(table, source)
        rows = (
            f"or ignore into {old} from {new}" if (table,) in keyed else f"into {old} from {new} except all from {old}"
        )
        [(counts[table],)] = connection.execute(f"insert {rows}").fetchall()
    connection.commit()
    connection.execute("detach prag_other")
    return {table: count for table, count in counts.items() if count}
