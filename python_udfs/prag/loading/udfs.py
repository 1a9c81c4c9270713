"""`prag_prepare`: all that a run reads from files, in one transaction, so that a bad file changes nothing."""

import json
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

from prag.errors import PragError
from prag.functions import Function
from prag.licences import require_licence
from prag.loading.seeds import load_seeds
from prag.loading.settings import remember, remembered_settings, with_variables
from prag.loading.silver import checked_fields, read_gum, read_silver
from prag.parsing.udfs import start_workers
from prag.paths import PROJECT
from prag.store.schema import migrate
from prag.text.reading import read_texts

SAMPLE = PROJECT / "samples"
LARGE_INPUT_BYTES = 100_000


def prepare(connection: DuckDBPyConnection, seeds: list[dict[str, Any]], variables: dict[str, Any] | None) -> None:
    """Loads the seeds and, unless `variables` is None, the input."""
    migrate(connection)
    connection.begin()
    try:
        connection.execute("create schema if not exists raw; create schema if not exists cache")
        connection.execute("create table if not exists cache.builds (relation text, inputs text, content text)")
        load_seeds(connection, seeds)
        if variables is not None:
            _load_input(connection, variables)
    except PragError:
        connection.rollback()
        raise
    connection.commit()


def _load_input(connection: DuckDBPyConnection, variables: dict[str, Any]) -> None:
    settings = with_variables(remembered_settings(connection), variables)
    fields = checked_fields([field for (field,) in connection.execute("select field from fields").fetchall()])
    tables = {
        "input_rows": read_texts(settings.texts or str(SAMPLE)),
        "silver_rows": read_silver(settings.silver, fields),
        "gum_rows": read_gum(settings.gum),
    }
    if tables["input_rows"].nbytes > LARGE_INPUT_BYTES and settings.texts != remembered_settings(connection).texts:
        start_workers()
    for name, rows in tables.items():
        connection.register("new_rows", rows)
        connection.execute(f"create or replace table raw.{name} as from new_rows")
    sources = connection.execute(
        "select coalesce(lower(trim(source)), ''), min((file, row_number)) from raw.silver_rows group by all "
        "union all select distinct source, ('seeds/silver/written_silver.csv', 2) from written_silver"
    ).fetchall()
    places = {source: f"{file}, row {row}" for source, (file, row) in sources}
    require_licence(places, "measure" if settings.measure_only else "local")
    remember(connection, settings)


def _prepare(cursor: DuckDBPyConnection, requests: pa.Array) -> pa.Array:
    """Returns the fault, so that dbt can show it without a traceback."""
    try:
        prepare(cursor, **json.loads(requests[0].as_py()))
    except PragError as error:
        return pa.array([str(error)])
    return pa.array([None], pa.string())


FUNCTIONS = [Function("prag_prepare", ("varchar",), "varchar", _prepare, reads_database=True)]
