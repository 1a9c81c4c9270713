"""Learn rules that repair the parser's trees, from its errors on a treebank."""

import argparse
from pathlib import Path
from typing import Any

from prag.cli import run_script
from prag.errors import PragError
from prag.licences import require_licence
from prag.parsing.conllu import treebank_source
from prag.rules import rule_sets
from prag.rules.evaluation import compare
from prag.rules.induction import DEV_GAIN, general_rules, induce
from prag.rules.options import add_search_options, search_settings
from prag.rules.treebanks import joined, read_treebank
from prag.rules.workspace import Workspace

SHOWN_RULES = 15


def parse_options() -> argparse.Namespace:
    arguments = argparse.ArgumentParser(description=__doc__)
    files: dict[str, Any] = {"type": Path, "nargs": "+", "action": "extend", "required": True, "metavar": "FILE"}
    arguments.add_argument("--train", help="CoNLL-U that the parser has not seen, or `prag jackknife` output", **files)
    arguments.add_argument("--dev", help="another domain, which general rules must not hurt", **files)
    arguments.add_argument("--test", help="scored before and after the rules", **files)
    add_search_options(arguments)
    arguments.add_argument(
        "--dev-gain", type=int, default=DEV_GAIN, metavar="N", help="a general rule's least net gain on dev (default 3)"
    )
    arguments.add_argument("--name", help="of the rule set (default: the first training file's source)")
    arguments.add_argument("--genre", help="apply the rules in this genre alone; `story` is every story")
    use = arguments.add_mutually_exclusive_group()
    use.add_argument("--accept", action="store_true", help="let `tokens` apply the general rules; with --genre, all")
    use.add_argument("--ship", action="store_true", help="write the general rules to seeds/rules/shipped_rules.csv")
    return arguments.parse_args()


def check(options: argparse.Namespace, name: str) -> None:
    if options.accept or options.ship:
        sources = {treebank_source(path): str(path) for path in options.train + options.dev}
        require_licence(sources, "ship" if options.ship else "local")
    elif options.genre:
        raise PragError("--genre says where rules apply, so it needs --accept or --ship")
    if len({path.name for path in options.test}) < len({path.resolve() for path in options.test}):
        raise PragError("two test files have the same name, by which `rule_evaluation` tells them apart")
    if not options.ship:
        rule_sets.check_name(name, options.accept)


def main() -> None:
    options = parse_options()
    settings = search_settings(options)
    name = options.name or treebank_source(options.train[0])
    check(options, name)
    trees = {path: read_treebank(path) for path in dict.fromkeys(options.train + options.dev + options.test)}

    workspace = Workspace()
    domain = induce(workspace, joined([trees[path] for path in options.train]), settings)
    general = general_rules(workspace, domain, joined([trees[path] for path in options.dev]), options.dev_gain)
    scores = {
        (scope, path.name): compare(trees[path], workspace.apply(trees[path], [rule.row() for rule in rules]))
        for scope, rules in {"domain": domain, "general": general}.items()
        for path in options.test
    }
    genre = options.genre.strip().lower() if options.genre else None
    rule_set = rule_sets.RuleSet(name, genre, str(settings), domain, general, scores)
    if options.ship:
        rule_sets.ship(rule_set)
    else:
        rule_sets.store(rule_set, options.accept)

    print(f"{name}: {len(domain)} domain rules, of which {len(general)} are general")
    for rule in domain[:SHOWN_RULES]:
        print(f"{rule.rule_number:4} {rule.fixed:+6} {-rule.broken:5}  {rule.sentence()}")
    for (scope, corpus), score in scores.items():
        print(f"{scope:8}{corpus}: {score}")


if __name__ == "__main__":
    run_script(main)
