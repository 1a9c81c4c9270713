"""Train a new version from answers, corrections and your silver; it becomes current if it is no worse."""

import argparse

from prag.cli import run_script
from prag.database import connect
from prag.flywheel.versions import train_next
from prag.paths import database_path
from prag.store.access import connect_built, refresh


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    connect_built(database_path(), "version_examples").close()
    refresh(database_path())  # so that the latest answers have features
    with connect() as connection:
        model_version, scores, objection = train_next(connection)
    print(f"{'held-out rows':19}{'field':10}{'rows':>6}{'base':>8}{'current':>9}{'new':>8}")
    for score in scores:
        line = "{test:19}{field:10}{count_rows:6}{base_accuracy:8.1%}{rival_accuracy:9.1%}{accuracy:8.1%}"
        print(line.format(**score))
    if objection:
        print(f"Version {model_version} is stored but not current: {objection}.")
    else:
        print(f"Version {model_version} is current. `prag versions --use` goes back.")
        refresh(database_path())


if __name__ == "__main__":
    run_script(main)
