import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from prag.classifiers.interface import Scored
from prag.classifiers.neighbours import Shelf
from prag.classifiers.reading import walk

SEEDS = st.integers(0, 2**32 - 1)


@given(SEEDS, st.integers(1, 700), st.integers(1, 9), st.integers(1, 12))
def test_search_equals_brute_force(seed, count, count_slots, k):
    random = np.random.default_rng(seed)
    # Values 256 apart share a low byte, which the first pass cannot tell apart.
    codes = random.choice([0, 1, 2, 256, 257], (count, count_slots)).astype(np.int32)
    codes = codes[np.lexsort(codes.T[::-1])]
    queries = random.choice([-1, 0, 1, 2, 256], (5, count_slots)).astype(np.int32)
    shelf = Shelf(codes, random.random(count_slots))
    starts = random.integers(count, size=5)
    ends, skipped = random.integers(starts, count) + 1, random.integers(count, size=5)
    found = shelf.search(queries, starts, ends, skipped, k)
    for row, query in enumerate(queries):
        candidates = np.setdiff1d(np.arange(starts[row], ends[row]), skipped[row])
        distances = (codes[candidates] != query) @ shelf.whole_weights
        expected = candidates[np.isin(distances, np.unique(distances)[:k])]
        own = slice(found.offsets[row], found.offsets[row + 1])
        assert sorted(found.examples[own]) == sorted(expected)
        assert (np.diff(found.distances[own]) >= 0).all()


def table_scorer(answers, calls):
    def score(field, rows, previous):
        calls.append(len(rows))
        return Scored(np.eye(answers.shape[1] - 1)[answers[rows, previous]], None)

    return score


@given(SEEDS, st.integers(1, 200), st.integers(1, 5))
def test_walk_equals_reading_one_sentence_at_a_time(seed, count, count_classes):
    random = np.random.default_rng(seed)
    answers = random.integers(count_classes, size=(count, count_classes + 1))
    opens = np.append(True, random.random(count - 1) < 0.05)
    expected, label = [], None
    for row in range(count):
        expected.append(count_classes if opens[row] else label)
        label = answers[row, expected[-1]]
    assert walk(table_scorer(answers, []), "act", opens, count_classes).tolist() == expected


def test_walk_takes_few_rounds_where_each_label_copies_the_last():
    count, calls = 5000, []
    answers = np.tile([0, 1, 1], (count, 1))
    previous = walk(table_scorer(answers, calls), "act", np.arange(count) == 0, 2)
    assert (previous[1:] == 1).all()
    assert len(calls) < 30
