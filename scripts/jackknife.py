"""Parse the parser's own training text with parsers that never saw it, for `prag induce`."""

import argparse
from pathlib import Path

import pyarrow.parquet as pq
from prag.cli import run_script
from prag.rules.treebanks import jackknife, read_sentences


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("treebank", type=Path, help="a CoNLL-U file")
    arguments.add_argument("--folds", type=int, default=2)
    arguments.add_argument("--epochs", type=int, default=16)
    arguments.add_argument("--out", type=Path, default=Path("build"), help="a folder (default: build)")
    options = arguments.parse_args()
    sentences = read_sentences(options.treebank)
    options.out.mkdir(parents=True, exist_ok=True)
    # The file keeps the treebank's name, by which the licence gate knows it.
    target = options.out / f"{options.treebank.name.partition('.')[0]}.jackknifed.parquet"
    pq.write_table(jackknife(sentences, options.folds, options.epochs), target)
    print(target)


if __name__ == "__main__":
    run_script(main)
