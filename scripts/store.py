"""Export, import or purge what the store holds: answers, corrections and trained versions."""

import argparse
from pathlib import Path

from prag.cli import run_script
from prag.database import connect
from prag.errors import PragError
from prag.paths import database_path
from prag.store.access import connect_built, refresh, sole_buyer
from prag.store.purge import purge_documents, rewrite_file
from prag.store.transfer import export_store, import_store


def report(verb: str, counts: dict[str, int]) -> None:
    print(f"{verb} rows: {', '.join(f'{table} {count}' for table, count in counts.items()) or 'none'}")


def purge(database: Path, doc_ids: list[str]) -> None:
    with sole_buyer(database):
        with connect_built(database) as connection:
            report("Deleted", purge_documents(connection, doc_ids))
        try:
            refresh(database)
        except PragError as error:
            raise PragError(f"{error}\nThen run `prag store compact`, or the file keeps deleted text") from None
        finally:
            rewrite_file(database)
    with connect(database) as connection:
        query = "select distinct doc_id from raw.input_rows where list_contains(?, doc_id)"
        for (doc_id,) in connection.execute(query, [doc_ids]).fetchall():
            print(f"{doc_id} is still in the input, so `sentences` and `labels` still hold its text.")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    actions = arguments.add_subparsers(dest="action", required=True)
    actions.add_parser("export", help="copy the store to a new DuckDB file").add_argument("file", type=Path)
    actions.add_parser("import", help="merge an export or another prag database").add_argument("file", type=Path)
    actions.add_parser("purge", help="delete all that the store holds of documents").add_argument("doc_id", nargs="+")
    actions.add_parser("compact", help="rewrite the database file without what has been deleted")
    options = arguments.parse_args()
    if options.action == "purge":
        purge(database_path(), options.doc_id)
    elif options.action == "compact":
        with sole_buyer(database_path()):
            rewrite_file(database_path())
    elif options.action == "export":
        with connect_built(database_path()) as connection:
            report("Exported", export_store(connection, options.file))
    else:
        with connect() as connection:
            report("Imported", import_store(connection, options.file))
        print("The next `dbt run` uses them.")


if __name__ == "__main__":
    run_script(main)
