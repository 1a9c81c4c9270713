"""What a change would do to each word: fix it, break it, or neither."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.rules.kernels import depths_below
from prag.rules.rule import Rule
from prag.rules.words import NOWHERE, Words, rows_at


class Outcome(NamedTuple):
    """Masks over some rows, for attaching each to the word at one place."""

    matches: np.ndarray  # there is such a word, and the arc would differ
    gets_right_head: np.ndarray
    breaks: np.ndarray


@dataclass
class Answers:
    """The parser's arcs beside the right ones. Labels are indices into `labels`, which is sorted."""

    labels: list[str]
    label: np.ndarray
    gold_label: np.ndarray
    gold_head: np.ndarray
    is_right: np.ndarray

    @classmethod
    def of(cls, trees: pa.Table) -> "Answers":
        columns = [trees["deprel"], trees["gold_deprel"]]
        labels = sorted({label for column in columns for label in column.unique().to_pylist()})
        label, gold_label = (pc.index_in(column, pa.array(labels)).to_numpy() for column in columns)
        gold_head = trees["gold_head"].to_numpy()
        is_right = (label == gold_label) & (trees["head"].to_numpy() == gold_head)
        return cls(labels, label, gold_label, rows_at(trees["position"].to_numpy(), gold_head), is_right)

    def labelled(self, label: str) -> np.ndarray:
        return self.label == (self.labels.index(label) if label in self.labels else NOWHERE)


def outcome(words: Words, answers: Answers, rows: np.ndarray, place: str, keeps_label: bool) -> Outcome:
    """Mirrors `tree_keeping_changes`: a word swaps with its own dependent, and cannot go further below itself."""
    heads, targets = words.places["head"][rows], words.places[place][rows]
    matches = (targets != NOWHERE) & (targets != rows)
    if keeps_label:
        matches &= (targets != heads) & (heads != NOWHERE)
    depths = depths_below(words.places["head"], rows, targets) if place != "head" else np.zeros(len(rows), np.int32)
    changes = matches & (depths <= 1)
    spoils = answers.is_right[rows] | ((depths == 1) & answers.is_right[targets])
    return Outcome(matches, changes & (targets == answers.gold_head[rows]), changes & spoils)


def try_rule(words: Words, answers: Answers, rule: Rule, is_open: np.ndarray) -> tuple[np.ndarray, int, int]:
    """The open rows that a rule matches, and how many of them it fixes and breaks."""
    rows = np.flatnonzero(answers.labelled(rule.old_deprel) & is_open)
    for atom in rule.atoms:
        rows = rows[words.holds(atom, rows)]
    result = outcome(words, answers, rows, rule.new_head, rule.new_deprel == rule.old_deprel)
    fixes = result.gets_right_head & (np.array(answers.labels)[answers.gold_label[rows]] == rule.new_deprel)
    return rows[result.matches], int(fixes.sum()), int(result.breaks.sum())
