"""Time ten rounds of label rules on parsed books, beside a baseline that probes each word's atom subsets."""

import argparse
import resource
import sys
import time

import duckdb
import pyarrow as pa
from prag.cli import run_script
from prag.rules.baseline import probe_rounds
from prag.rules.books import first_sentences, parse_books, with_teacher
from prag.rules.induction import Settings, induce
from prag.rules.options import add_book_options
from prag.rules.outcomes import Answers
from prag.rules.rule import Rule
from prag.rules.rule_sets import shipped_rules
from prag.rules.words import describe
from prag.rules.workspace import Workspace

SETTINGS = Settings(iterations=10, passes=1, labels_only=True)
WARM_UP = Settings(iterations=1, min_fixed=1, passes=1, labels_only=True)


def run_baseline(workspace: Workspace, trees: pa.Table, settings: Settings, seconds: float) -> tuple[list[Rule], float]:
    """Its rules, and the share of its rounds that it did before the time was up."""
    deadline = time.perf_counter() + seconds
    rules: list[Rule] = []
    for step in probe_rounds(describe(workspace, trees, settings.moves), Answers.of(trees), settings.min_fixed):
        if isinstance(step, Rule):
            rules.append(step)
            if len(rules) == settings.iterations:
                break
        elif time.perf_counter() > deadline:
            return rules, (len(rules) + step) / settings.iterations
    return rules, 1


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    add_book_options(arguments)
    arguments.add_argument("--patience", type=float, default=10, help="stop the baseline at this multiple of our time")
    options = arguments.parse_args()
    workspace, database = Workspace(), duckdb.connect()
    books = parse_books(options.books, options.sentences, options.cache)
    books = with_teacher(books, workspace.apply(books, shipped_rules()))
    print(f"{books['sentence_id'][-1].as_py() + 1} sentences, {len(books)} words; the shipped rules are the teacher")
    induce(workspace, first_sentences(books, 200), WARM_UP)  # compiles the kernels, or loads them
    run_baseline(workspace, first_sentences(books, 200), WARM_UP, 60)
    database.from_arrow(books).create("tokens")
    del books

    started, cpu_started = time.perf_counter(), time.process_time()
    trees = database.table("tokens").to_arrow_table()
    rules = induce(workspace, trees, SETTINGS)
    if rules:
        database.from_arrow(pa.Table.from_pylist([rule.row() for rule in rules])).create("rules")
    ours, cpu = time.perf_counter() - started, time.process_time() - cpu_started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    print(f"bitsets:  {len(rules)} rules in {ours:.1f} s ({cpu:.1f} s of CPU); the process peaked at {peak:.2f} GB")

    started, cpu_started = time.perf_counter(), time.process_time()
    probed, share = run_baseline(workspace, trees, SETTINGS, options.patience * ours)
    theirs, cpu = time.perf_counter() - started, time.process_time() - cpu_started
    print(
        f"baseline: {share:.1%} of its work in {theirs:.1f} s ({cpu:.1f} s of CPU), {theirs / ours:.1f} times as long"
    )
    if share < 1:
        print(f"          stopped; at that rate it would need {theirs / share:.0f} s")
    if [rule.predicate() for rule in probed] != [rule.predicate() for rule in rules[: len(probed)]]:
        sys.exit("the two searches found different rules")


if __name__ == "__main__":
    run_script(main)
