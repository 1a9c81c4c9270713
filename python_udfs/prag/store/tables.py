"""Reads and writes the store's tables by what the catalogue says of them, so that a new table needs no code here."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from duckdb import DuckDBPyConnection
from sqlglot import exp


def store_columns(connection: DuckDBPyConnection) -> dict[str, dict[str, str]]:
    """The type of each column, by table."""
    tables: dict[str, dict[str, str]] = {}
    for table, column, kind in connection.execute(
        "select table_name, column_name, data_type from duckdb_columns() "
        "where database_name = current_database() and schema_name = 'store' order by table_oid, column_index"
    ).fetchall():
        tables.setdefault(table, {})[column] = kind
    return tables


def store_table(name: str, database: str | None = None) -> str:
    return exp.table_(name, "store", database, quoted=True).sql("duckdb")


def insert_rows(connection: DuckDBPyConnection, table: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Adds the rows whose primary key is new."""
    connection.execute(
        f"insert or ignore into {store_table(table)} select unnest(from_json(?, ?), max_depth := 2)",
        [json.dumps(rows, default=str), json.dumps([store_columns(connection)[table]])],
    )


def fetch_rows(connection: DuckDBPyConnection, query: str, *parameters: Any) -> list[dict[str, Any]]:
    return connection.sql(query, params=parameters).to_arrow_table().to_pylist(maps_as_pydicts="strict")
