"""Loads seeds as text: dbt's own loader would read `NULL`, `no` and `007` as something else."""

from pathlib import Path
from typing import Any

import duckdb
from sqlglot import exp

from prag.errors import PragError
from prag.functions import digest_files
from prag.paths import PACKAGE, PROJECT
from prag.text.reading import read_table


def load_seeds(connection: duckdb.DuckDBPyConnection, seeds: list[dict[str, Any]]) -> None:
    """Loads each seed whose file or column types have changed."""
    loaded = dict(
        connection.execute(
            "select relation, inputs from cache.builds "
            "where relation in (select table_name from duckdb_tables() where schema_name = 'main')"
        ).fetchall()
    )
    reader = digest_files([Path(__file__), PACKAGE / "text"])
    for seed in seeds:
        path = PROJECT / seed["path"]
        fingerprint = f"{digest_files([path])} {reader} {seed['types']}"
        if loaded.get(seed["name"]) != fingerprint:
            _load(connection, seed["name"], path, seed["types"])
            connection.execute("delete from cache.builds where relation = ?", [seed["name"]])
            connection.execute("insert into cache.builds values ($1, $2, md5($2))", [seed["name"], fingerprint])


def _load(connection: duckdb.DuckDBPyConnection, name: str, path: Path, types: dict[str, str]) -> None:
    rows = read_table(path, list(types), may_be_empty=True)
    connection.register("seed_rows", rows)
    columns = []
    for column in [column for column in rows.column_names if column != "row_number"]:
        text, kind = exp.column(column, quoted=True), exp.DataType.build(types.get(column, "text"), dialect="duckdb")
        columns.append(exp.alias_(exp.cast(text, kind), column, quoted=True))
        if column in types:
            misfits = exp.select("row_number", text).from_("seed_rows").where(text.is_(exp.null()).not_())
            misfits = misfits.where(exp.TryCast(this=text, to=kind).is_(exp.null()))
            for row, value in connection.execute(misfits.sql("duckdb")).fetchall()[:1]:
                raise PragError(f"{path}, row {row}: {column} is {value!r}, which is not {types[column]}")
    table = exp.to_identifier(name, quoted=True).sql("duckdb")
    connection.execute(f"create or replace table {table} as {exp.select(*columns).from_('seed_rows').sql('duckdb')}")
