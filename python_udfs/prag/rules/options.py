"""Command-line options that the rule commands share."""

import argparse
from pathlib import Path

from prag.paths import PROJECT
from prag.rules.atoms import atom_groups
from prag.rules.induction import Settings


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_search_options(arguments: argparse.ArgumentParser) -> None:
    for flag, default, meaning in [
        ("--iters", Settings.iterations, "the most rules to learn"),
        ("--min", Settings.min_fixed, "the fewest words that a rule must fix"),
        ("--passes", Settings.passes, "how often the atoms are computed"),
    ]:
        arguments.add_argument(flag, type=positive, default=default, metavar="N", help=f"{meaning} (default {default})")
    arguments.add_argument(
        "--without", nargs="+", action="extend", default=[], choices=atom_groups(), help="groups of atoms to hide"
    )
    arguments.add_argument("--labels-only", action="store_true", help="learn no rule that changes a head")


def search_settings(options: argparse.Namespace) -> Settings:
    return Settings(options.iters, options.min, options.passes, tuple(options.without), options.labels_only)


def add_book_options(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument("books", help="a file, folder or glob of unlabelled text")
    arguments.add_argument("--sentences", type=positive, default=152_000, help="the most to use (default 152000)")
    arguments.add_argument("--cache", type=Path, default=PROJECT / "build", help="keeps their parse (default: build)")
