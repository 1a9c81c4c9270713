"""LAS before and after rules, with a paired test."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from prag.rules.outcomes import Answers


class Score(NamedTuple):
    count_words: int
    fixed: int
    broken: int
    las_before: float
    las_after: float
    p_value: float

    def __str__(self) -> str:
        change = f"{self.las_before:.2f} to {self.las_after:.2f} ({self.las_after - self.las_before:+.2f})"
        return f"LAS {change}, {self.fixed} fixed, {self.broken} broken, p {self.p_value:.2g}"


def compare(before: pa.Table, after: pa.Table) -> Score:
    """Punctuation and label subtypes count."""
    was_right, is_right = Answers.of(before).is_right, Answers.of(after).is_right
    changes = is_right.astype(np.int64) - was_right
    gains = np.add.reduceat(changes, np.flatnonzero(before["position"].to_numpy() == 1))
    fixed, broken = int((changes > 0).sum()), int((changes < 0).sum())
    return Score(
        len(before), fixed, broken, 100 * float(was_right.mean()), 100 * float(is_right.mean()), sign_flip_p(gains)
    )


def sign_flip_p(gains: np.ndarray) -> float:
    """The exact two-sided permutation test. Its unit is the sentence, since a sentence's errors go together."""
    sizes = np.abs(gains[gains != 0])
    chances = np.ones(1)  # of each total of the sizes whose sign is plus
    for size in sizes.tolist():
        chances = (np.pad(chances, (0, size)) + np.pad(chances, (size, 0))) / 2
    totals = 2 * np.arange(len(chances)) - sizes.sum()
    return min(1.0, float(chances[np.abs(totals) >= abs(gains.sum())].sum()))
