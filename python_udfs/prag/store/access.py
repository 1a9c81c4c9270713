"""How the commands that add to the store share the database: with each other, with dbt and with users' clients."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb
from filelock import FileLock, Timeout

from prag.database import CONFIG, connect, run_dbt
from prag.errors import PragError
from prag.store.journal import absorb_journal


def connect_built(database: Path, *relations: str) -> duckdb.DuckDBPyConnection:
    """A connection to a database in which `dbt run` has built these relations."""
    if not database.exists():
        raise PragError(f"{database} does not exist; run `dbt run` first, or set PRAG_DATABASE")
    connection = connect(database)
    built = connection.execute(
        "select table_name from information_schema.tables where table_schema = 'main'"
    ).fetchall()
    if missing := set(relations) - {name for (name,) in built}:
        connection.close()
        raise PragError(f"{database} has no {', '.join(sorted(missing))}; run `dbt run` first")
    return connection


@contextmanager
def sole_buyer(database: Path) -> Iterator[None]:
    """Two commands that chose at the same time would buy the same answers. The lock dies with its process."""
    lock = FileLock(database.with_name(f"{database.name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise PragError(f"another prag command is asking Claude about {database}; let it finish first") from None
    try:
        yield
    finally:
        lock.release()


def absorb_if_free(database: Path) -> None:
    """While another process holds the database, the journal keeps its entries for whichever command opens it next."""
    with suppress(duckdb.IOException), duckdb.connect(database, config=CONFIG) as connection:
        absorb_journal(connection)


def refresh(database: Path) -> None:
    """Brings the models up to date with the store."""
    print("refreshing the models", file=sys.stderr)
    try:
        run_dbt("run", database=database)
    except PragError as error:
        raise PragError(f"the store is up to date, but the models are not until `dbt run` succeeds.\n{error}") from None
