"""Score the parser on treebanks before and after the shipped rules."""

import argparse
from pathlib import Path

from prag.cli import run_script
from prag.rules.evaluation import compare
from prag.rules.rule_sets import shipped_rules
from prag.rules.treebanks import read_treebank
from prag.rules.workspace import Workspace


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("treebanks", type=Path, nargs="+", help="CoNLL-U files")
    options = arguments.parse_args()
    workspace = Workspace()
    rule_sets = {"general": shipped_rules(genre=None), "general and story": shipped_rules(genre="story")}
    for path in options.treebanks:
        trees = read_treebank(path)
        for name, rules in rule_sets.items():
            print(f"{path.name}, {name}: {compare(trees, workspace.apply(trees, rules))}")


if __name__ == "__main__":
    run_script(main)
