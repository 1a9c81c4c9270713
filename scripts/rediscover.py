"""Hide each shipped rule, then repairs written in SQL, and induce them again from unlabelled books."""

import argparse
import sys

from prag.cli import run_script
from prag.errors import PragError
from prag.rules.books import first_sentences, parse_books
from prag.rules.induction import Settings
from prag.rules.options import add_book_options, positive
from prag.rules.rediscovery import Row, rediscover_repairs, rediscover_rules
from prag.rules.rule_sets import shipped_rules
from prag.rules.workspace import Workspace

GROWTH = 5  # a rule that is too rare for the sample gets this many times the sentences


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    add_book_options(arguments)
    arguments.add_argument("--first", type=positive, default=8000, help="sentences to start with (default 8000)")
    arguments.add_argument("--min", type=positive, default=Settings.min_fixed, help="the fewest fixes of a rule")
    options = arguments.parse_args()
    settings = Settings(min_fixed=options.min)
    books = parse_books(options.books, options.sentences, options.cache)
    available = books["sentence_id"][-1].as_py() + 1
    if available < 2:
        raise PragError(f"{options.books}: one sentence is too few")
    workspace = Workspace()

    rules = shipped_rules()
    hidden: list[Row] = list(rules)
    size = 0
    print("| Hidden rule | Sentences | Words changed | Recovered | Spurious | Outcome |\n" + "| --- " * 6 + "|")
    while hidden and size < available:
        size = min(available, size * GROWTH or options.first)
        results = list(rediscover_rules(workspace, first_sentences(books, size), rules, hidden, settings))
        hidden = [rule for rule, recovery in results if not recovery.is_back]
        for rule, got in results:
            if got.is_back or size == available:
                back = "same rule" if got.is_same_rule else "same effect"
                outcome = back if got.is_back else "too rare" if got.effect < options.min else "lost"
                print(f"| {rule['rule_id']} | {size} | {got.effect} | {got.recovered} | {got.spurious} | {outcome} |")
        sys.stdout.flush()
    print(f"\n{len(rules) - len(hidden)} of {len(rules)} rules came back.\n")

    half = min(options.first, available // 2)
    train = first_sentences(books, half)
    test = first_sentences(books, 2 * half)[len(train) :]
    print("| Hidden repair | Rules | Words changed in other sentences | Recovered | Spurious |\n" + "| --- " * 5 + "|")
    for name, got in rediscover_repairs(workspace, train, test, settings):
        share = got.recovered / max(got.effect, 1)
        print(f"| {name} | {got.count_rules} | {got.effect} | {share:.0%} | {got.spurious} |", flush=True)


if __name__ == "__main__":
    run_script(main)
