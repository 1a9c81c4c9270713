"""Transformation-based learning (Brill 1995) over trees: passes of the search, and the check on another domain."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

import numpy as np
import pyarrow as pa

from prag.rules.atoms import places
from prag.rules.outcomes import Answers, try_rule
from prag.rules.rule import Rule
from prag.rules.search import search_pass
from prag.rules.words import describe
from prag.rules.workspace import Workspace

EXAMPLES = 3
DEV_GAIN = 3  # a rule that the dev set hardly meets has not shown that it does no harm


@dataclass(frozen=True)
class Settings:
    iterations: int = 500
    min_fixed: int = 8
    passes: int = 3
    without: Collection[str] = ()
    labels_only: bool = False

    @property
    def moves(self) -> list[str]:
        return ["head"] if self.labels_only else [place for place in places() if place != "word"]


def induce(workspace: Workspace, trees: pa.Table, settings: Settings) -> list[Rule]:
    """When no rule is left, the next pass computes the atoms of the repaired trees and searches again."""
    rules: list[Rule] = []
    for pass_number in range(1, settings.passes + 1):
        words, answers = describe(workspace, trees, settings.moves, settings.without), Answers.of(trees)
        found = []
        search = search_pass(words, answers, settings.moves, settings.min_fixed)
        for number, (rule, rows) in enumerate(islice(search, settings.iterations - len(rules)), len(rules) + 1):
            arcs, sentences = _examples(trees, rule, rows, words.places[rule.new_head], answers)
            found.append(
                replace(rule, rule_number=number, pass_number=pass_number, examples=arcs, example_sentences=sentences)
            )
        rules += found
        if not found or len(rules) == settings.iterations or pass_number == settings.passes:
            break
        trees = workspace.apply(trees, [rule.row() for rule in found])
    return rules


def general_rules(workspace: Workspace, rules: Sequence[Rule], dev: pa.Table, least_gain: int = DEV_GAIN) -> list[Rule]:
    """The rules that fix `least_gain` more words of `dev` than they break, each tried after those kept before it."""
    kept: list[Rule] = []
    for _, group in groupby(rules, lambda rule: rule.pass_number):
        words, answers = describe(workspace, dev, Settings().moves), Answers.of(dev)
        is_open, passed = np.ones(len(dev), bool), []
        for rule in group:
            rows, fixed, broken = try_rule(words, answers, rule, is_open)
            if fixed - broken >= least_gain:
                is_open[rows] = False
                passed.append(rule)
        dev = workspace.apply(dev, [rule.row() for rule in passed])
        kept += passed
    return kept


def _examples(
    trees: pa.Table, rule: Rule, rows: np.ndarray, new_heads: np.ndarray, answers: Answers
) -> tuple[str, tuple[str, ...]]:
    """Some fixed words, as new arcs and in their sentences."""
    is_fixed = (answers.gold_head[rows] == new_heads[rows]) & (
        answers.gold_label[rows] == answers.labels.index(rule.new_deprel)
    )
    arcs, sentences = [], []
    forms, positions = trees["word"], trees["position"]
    for row in rows[is_fixed][:: max(1, rule.fixed // EXAMPLES)][:EXAMPLES].tolist():
        arcs.append(f"{rule.new_deprel}({forms[new_heads[row]]}, {forms[row]})")
        end = row + 1
        while end < len(trees) and positions[end].as_py() > 1:
            end += 1
        before, after = forms[row + 1 - positions[row].as_py() : row], forms[row + 1 : end]
        sentences.append(" ".join([*before.to_pylist(), f"[{forms[row]}]", *after.to_pylist()]))
    return "; ".join(arcs), tuple(sentences)
