"""Export the review queue as a sheet for people, or import their corrections."""

import argparse
from pathlib import Path

from prag.claude.options import between
from prag.cli import run_script
from prag.flywheel.corrections import import_corrections
from prag.flywheel.sheets import export_queue
from prag.paths import database_path
from prag.store.access import connect_built, refresh


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    actions = arguments.add_subparsers(dest="action", required=True)
    export = actions.add_parser("export", help="write the head of the queue to a new CSV file")
    export.add_argument("file", type=Path)
    export.add_argument("--limit", type=between(int, 1), default=500, help="rows (default: 500)")
    load = actions.add_parser("import", help="read an edited sheet, or a table with sentence_id and fields")
    load.add_argument("file", type=Path)
    load.add_argument("--reviewer", help="a name to keep with the corrections")
    options = arguments.parse_args()
    with connect_built(database_path(), "review_queue") as connection:
        if options.action == "export":
            count = export_queue(connection, options.file, options.limit)
            print(f"Wrote {count} sentences. Change what is wrong; put x under `checked` to vouch for a whole row.")
            return
        count = import_corrections(connection, options.file, options.reviewer)
    print(f"Stored {count} corrected labels.")
    if count:
        refresh(database_path())


if __name__ == "__main__":
    run_script(main)
