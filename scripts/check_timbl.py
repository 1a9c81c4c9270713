"""Compare IGTree and IB1 with TiMBL on the silver in the database (needs the `timbl` program)."""

import argparse
import shutil

import numpy as np
from prag.benchmarks.scores import print_table
from prag.benchmarks.timbl import agreement_with_timbl
from prag.classifiers.examples import Examples
from prag.cli import run_script
from prag.database import connect
from prag.errors import PragError


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if not shutil.which("timbl"):
        raise PragError("the program timbl is not installed (Debian: apt-get install timbl)")
    with connect() as connection:
        examples = Examples.from_table(connection.sql("from silver_examples where source = 'written'").to_arrow_table())
    is_test = np.array(examples.column("is_held_out"))
    shares = {f: agreement_with_timbl(examples.where(~is_test), examples.where(is_test), f) for f in examples.fields()}
    rows: list[list[object]] = [[field, *(f"{share:.2%}" for share in row.values())] for field, row in shares.items()]
    print_table([f"same label, of {is_test.sum()}", *shares["act"]], rows)


if __name__ == "__main__":
    run_script(main)
