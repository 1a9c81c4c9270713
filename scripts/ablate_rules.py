"""Induce rules without each group of atoms in turn, and tabulate the loss."""

import argparse
from dataclasses import replace
from pathlib import Path

from prag.cli import run_script
from prag.rules.atoms import atom_groups
from prag.rules.evaluation import compare
from prag.rules.induction import induce
from prag.rules.options import add_search_options, search_settings
from prag.rules.treebanks import joined, read_treebank
from prag.rules.workspace import Workspace


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--train", type=Path, nargs="+", required=True, metavar="FILE")
    arguments.add_argument("--test", type=Path, required=True, metavar="FILE")
    add_search_options(arguments)
    options = arguments.parse_args()
    full = search_settings(options)
    train, test = joined([read_treebank(path) for path in options.train]), read_treebank(options.test)
    trials = {"nothing": full, "structural rules": replace(full, labels_only=True)}
    trials |= {group: replace(full, without=(*full.without, group)) for group in atom_groups()}

    workspace = Workspace()
    gains = {}
    print("| Hidden | Rules | LAS gain | Loss |\n| --- | --- | --- | --- |")
    for hidden, settings in trials.items():
        rules = induce(workspace, train, settings)
        score = compare(test, workspace.apply(test, [rule.row() for rule in rules]))
        gains[hidden] = score.las_after - score.las_before
        print(
            f"| {hidden} | {len(rules)} | {gains[hidden]:+.2f} | {gains['nothing'] - gains[hidden]:.2f} |", flush=True
        )


if __name__ == "__main__":
    run_script(main)
