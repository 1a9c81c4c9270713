"""Time the parser and `dbt run` beside spaCy's en_core_web_sm."""

import argparse
import tempfile
from pathlib import Path

from prag.benchmarks.speed import time_parser, time_runs
from prag.cli import run_script


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--treebank", type=Path, help="a CoNLL-U file to score and time the parser on")
    arguments.add_argument("--books", type=Path, help="texts to time whole runs on")
    arguments.add_argument("--peer", default="en_core_web_sm", help="the spaCy pipeline's name or folder")
    arguments.add_argument("--encoder", help="also time this Hugging Face encoder (needs torch and transformers)")
    options = arguments.parse_args()
    if not options.treebank and not options.books:
        arguments.error("give --treebank, --books or both")
    if options.treebank:
        time_parser(options.treebank, options.peer)
    if options.books:
        with tempfile.TemporaryDirectory() as work:
            time_runs(options.books.resolve(), Path(work), options.peer, options.encoder)


if __name__ == "__main__":
    run_script(main)
