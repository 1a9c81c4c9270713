"""List the model versions, or go back to one."""

import argparse

from prag.cli import run_script
from prag.flywheel.versions import use_version
from prag.paths import database_path
from prag.store.access import connect_built, refresh


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--use", metavar="VERSION", help="make this version, or `base`, current")
    options = arguments.parse_args()
    if options.use:
        with connect_built(database_path(), "version_history") as connection:
            use_version(connection, options.use)
        refresh(database_path())
    with connect_built(database_path(), "version_history") as connection:
        connection.sql("select * exclude (base_version) from version_history").show(max_width=160, max_rows=1000)


if __name__ == "__main__":
    run_script(main)
