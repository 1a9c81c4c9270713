"""Fetch the results of Message Batches that `--bulk` submitted. Sends nothing new."""

import argparse

from prag.claude.buying import collect_open
from prag.cli import run_script
from prag.paths import database_path
from prag.store.access import refresh, sole_buyer


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--wait", action="store_true", help="wait for batches that are still under way")
    options = arguments.parse_args()
    with sole_buyer(database_path()):
        if collect_open(database_path(), options.wait):
            refresh(database_path())
        else:
            print("Nothing new to collect.")


if __name__ == "__main__":
    run_script(main)
