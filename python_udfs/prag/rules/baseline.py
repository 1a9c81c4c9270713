"""The benchmark's baseline: label rules found by probing every subset of each word's atoms, in every round."""

from collections.abc import Iterator

import numpy as np
from numba import get_num_threads, njit, prange

from prag.rules.kernels import PRECISION_PERCENT
from prag.rules.outcomes import Answers, try_rule
from prag.rules.rule import Rule
from prag.rules.search import Pool, make_pool
from prag.rules.words import Words

BATCH_WORDS = 8192


def probe_rounds(words: Words, answers: Answers, min_fixed: int) -> Iterator[Rule | float]:
    """Yields each round's rule, and between them the share of the round's words that have been probed.

    It skips labels and atoms that too few errors have, and counts in arrays, which is faster than hashing.
    """
    is_open = np.ones(len(answers.label), bool)
    is_mislabelled = ~answers.is_right & (words.places["head"] == answers.gold_head) & (answers.gold_head >= 0)
    while True:
        pairs = np.stack([answers.label, answers.gold_label], axis=1)[is_mislabelled & is_open]
        pairs, counts = np.unique(pairs, axis=0, return_counts=True)
        pairs = pairs[counts >= min_fixed]
        total, done = int((np.isin(answers.label, pairs[:, 0]) & is_open & answers.is_right).sum()), 0
        candidates = []
        for label in np.unique(pairs[:, 0]):
            pool = make_pool(words, answers, np.flatnonzero((answers.label == label) & is_open), min_fixed)
            right = np.flatnonzero(answers.is_right[pool.rows])
            broken = _counters(pool)
            for start in range(0, len(right), BATCH_WORDS):
                _count_subsets(pool.has, right[start : start + BATCH_WORDS], broken)
                done += len(right[start : start + BATCH_WORDS])
                yield done / total
            for new_label in pairs[pairs[:, 0] == label, 1]:
                fixed = _counters(pool)
                errors = is_mislabelled[pool.rows] & (answers.gold_label[pool.rows] == new_label)
                _count_subsets(pool.has, np.flatnonzero(errors), fixed)
                loss, size, spoiled, *atoms = _best_subset(fixed, broken, len(pool.atoms), min_fixed)
                if loss:
                    conjunction = tuple(pool.atoms[atom] for atom in sorted(set(atoms)))
                    rule = Rule(pool.label, "head", answers.labels[new_label], conjunction, spoiled - loss, spoiled)
                    candidates.append(((loss, size, spoiled), rule))
        if not candidates:
            return
        rule = min(candidates, key=lambda candidate: candidate[0])[1]
        is_open[try_rule(words, answers, rule, is_open)[0]] = False
        yield rule


def _counters(pool: Pool) -> np.ndarray:
    return np.zeros((get_num_threads(), _cell(0, 0, len(pool.atoms))), np.int32)


@njit(cache=True)
def _cell(first: int, second: int, third: int) -> int:
    """Numbers the triples first <= second <= third. A smaller subset repeats its last atom."""
    return third * (third + 1) * (third + 2) // 6 + second * (second + 1) // 2 + first


@njit(cache=True, parallel=True)
def _count_subsets(has: np.ndarray, words: np.ndarray, counts: np.ndarray) -> None:
    for thread in prange(len(counts)):
        for word in words[thread :: len(counts)]:
            atoms = np.flatnonzero(has[:-1, word >> 6] >> np.uint64(word & 63) & np.uint64(1))
            for third in range(len(atoms)):
                counts[thread, _cell(atoms[third], atoms[third], atoms[third])] += 1
                for second in range(third + 1):
                    start = _cell(0, atoms[second], atoms[third])
                    for first in range(second):
                        counts[thread, start + atoms[first]] += 1


@njit(cache=True)
def _best_subset(fixes: np.ndarray, breaks: np.ndarray, count_atoms: int, min_fixed: int) -> tuple[int, ...]:
    best = (0, 0, 0, 0, 0, 0)
    for third in range(count_atoms):
        for second in range(third + 1):
            for first in range(second + 1):
                cell = _cell(first, second, third)
                fixed = fixes[:, cell].sum()
                if fixed >= min_fixed:
                    broken = breaks[:, cell].sum()
                    if 100 * fixed >= PRECISION_PERCENT * (fixed + broken):
                        size = 1 + (first < second) + (second < third)
                        rank = (broken - fixed, size, broken, first, second, third)
                        best = rank if rank < best else best
    return best
