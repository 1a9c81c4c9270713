"""Run a query on the database and print its rows."""

import argparse

import duckdb
from prag.cli import run_script
from prag.database import connect
from prag.errors import PragError
from prag.paths import database_path


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("query")
    arguments.add_argument("--rows", type=int, default=40, help="the most rows to show")
    options = arguments.parse_args()
    if not database_path().exists():
        raise PragError(f"{database_path()} does not exist yet; run `dbt run` first")
    with connect() as connection:
        try:
            if (rows := connection.sql(options.query)) is not None:
                rows.show(max_rows=options.rows, max_col_width=400)
        except duckdb.Error as error:
            raise PragError(str(error)) from None


if __name__ == "__main__":
    run_script(main)
