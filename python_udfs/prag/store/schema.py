"""Brings `store` to the current format by its numbered migrations."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from prag.errors import PragError
from prag.store.journal import absorb_journal

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


def stored_format(connection: DuckDBPyConnection) -> int:
    tables = connection.execute("from duckdb_tables() where schema_name = 'store' and table_name = 'format'").fetchall()
    return connection.execute("select max(version) from store.format").fetchall()[0][0] if tables else 0


def migrate(connection: DuckDBPyConnection) -> None:
    """Applies each missing migration in a transaction of its own, then takes in what the journal holds."""
    version = stored_format(connection)
    if version > len(MIGRATIONS):
        raise PragError(
            f"this database's store has format {version}, and this prag knows formats up to {len(MIGRATIONS)}; "
            "upgrade prag"
        )
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        connection.begin()
        connection.execute(migration.read_text(encoding="utf-8"))
        connection.execute("insert into store.format (version) values (?)", [number])
        connection.commit()
    absorb_journal(connection)
