"""Checks on the method: hide a repair, and see whether induction finds it again from a teacher's trees."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.rules.books import with_teacher
from prag.rules.induction import Settings, induce
from prag.rules.outcomes import Answers, try_rule
from prag.rules.rule import Rule
from prag.rules.search import search_pass
from prag.rules.words import describe
from prag.rules.workspace import Workspace

Row = Mapping[str, Any]
HIDDEN_REPAIRS = Path(__file__).with_name("hidden_repairs.sql")
RULES_PER_HIDDEN_RULE = 2  # a swap changes two words, which the search may meet in either order
TOLERANCE = 0.05


class Recovery(NamedTuple):
    effect: int  # words that differ from the teacher's when the repair is hidden
    recovered: int
    spurious: int  # words that agreed with the teacher until the induced rules changed them
    count_rules: int
    is_same_rule: bool = False

    @property
    def is_back(self) -> bool:
        return self.effect > 0 and self.effect - self.recovered + self.spurious <= TOLERANCE * self.effect


def rediscover_rules(
    workspace: Workspace, trees: pa.Table, rules: Sequence[Row], hidden: Sequence[Row], settings: Settings
) -> Iterator[tuple[Row, Recovery]]:
    """Hides each of `hidden` in turn. The search sees where the trees then differ, and its rules fill the gap."""
    sentence_ids = trees["sentence_id"].to_numpy()
    for pass_number in sorted({rule["pass_number"] for rule in hidden}):
        before = workspace.apply(trees, [rule for rule in rules if rule["pass_number"] < pass_number])
        in_pass = [rule for rule in rules if rule["pass_number"] == pass_number]
        teacher = workspace.apply(before, in_pass)
        before = with_teacher(before, teacher)
        words, answers = describe(workspace, before, settings.moves, settings.without), Answers.of(before)
        for rule in (rule for rule in hidden if rule in in_pass):
            twins = [other for other in in_pass if _is_same(other, rule)]  # two sets may hold the same rule
            is_changed = pc.is_in(teacher["rule_id"], pa.array([twin["rule_id"] for twin in twins])).to_numpy()
            if is_changed.sum() < settings.min_fixed:
                yield rule, Recovery(int(is_changed.sum()), 0, 0, 0)
                continue
            # Elsewhere the student's trees are the teacher's, so only these sentences need the SQL again.
            rows = _sentences_of(sentence_ids, is_changed)
            others, gap = [other for other in in_pass if other not in twins], in_pass.index(twins[0])
            was_right = np.ones(len(trees), bool)
            was_right[rows] = Answers.of(workspace.apply(before.take(rows), others)).is_right
            is_open = teacher["rule_id"].is_null().to_numpy() | ~was_right
            search = search_pass(words, answers, settings.moves, settings.min_fixed, is_open)
            induced = [replace(new, pass_number=pass_number) for new, _ in islice(search, RULES_PER_HIDDEN_RULE)]
            matched = [try_rule(words, answers, new, np.ones(len(trees), bool))[0] for new in induced]
            rows = _sentences_of(sentence_ids, np.concatenate([rows, *matched]))
            after = workspace.apply(before.take(rows), [*others[:gap], *map(Rule.row, induced), *others[gap:]])
            is_same_rule = any(_is_same(new.row(), rule) for new in induced)
            yield rule, _recovery(was_right[rows], after, len(induced))._replace(is_same_rule=is_same_rule)


def rediscover_repairs(
    workspace: Workspace, train: pa.Table, test: pa.Table, settings: Settings
) -> Iterator[tuple[str, Recovery]]:
    """Induces from each repair's effect on `train`, and measures how much of its effect on `test` comes back."""
    sql = HIDDEN_REPAIRS.read_text(encoding="utf-8")
    repairs = pa.concat_tables(chunk for trees in (train, test) for chunk in workspace.chunks(sql, trees))
    for name in sorted(repairs["repair"].unique().to_pylist()):
        changes = repairs.filter(pc.field("repair") == name).select(["sentence_id", "position", "head", "deprel"])
        rules = induce(workspace, _taught(train, changes), settings)
        taught = _taught(test, changes)
        after = workspace.apply(taught, [rule.row() for rule in rules])
        yield name, _recovery(Answers.of(taught).is_right, after, len(rules))


def _is_same(rule: Row, other: Row) -> bool:
    return all(rule[key] == other[key] for key in ("predicate", "new_head", "new_deprel"))


def _taught(trees: pa.Table, changes: pa.Table) -> pa.Table:
    keys = ["sentence_id", "position"]
    arcs = trees.select(keys).join(changes, keys).sort_by([(key, "ascending") for key in keys])
    return with_teacher(trees, pa.table({name: pc.coalesce(arcs[name], trees[name]) for name in ("head", "deprel")}))


def _sentences_of(sentence_ids: np.ndarray, words: np.ndarray) -> np.ndarray:
    """Every row of the sentences that hold these words."""
    return np.flatnonzero(np.isin(sentence_ids, sentence_ids[words]))


def _recovery(was_right: np.ndarray, after: pa.Table, count_rules: int) -> Recovery:
    is_right = Answers.of(after).is_right
    counts = [~was_right, ~was_right & is_right, was_right & ~is_right]
    effect, recovered, spurious = (int(mask.sum()) for mask in counts)
    return Recovery(effect, recovered, spurious, count_rules)
