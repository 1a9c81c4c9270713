from collections import Counter
from itertools import accumulate, count

from hypothesis import given
from hypothesis import strategies as st
from prag.claude.passages import Question
from prag.claude.selection import first_groups, in_proportion, pack, windows


def document(doc_id, sizes):
    positions = count(1)
    return [[Question(doc_id, at := next(positions), f"{doc_id}{at}", "window") for _ in range(size)] for size in sizes]


@given(st.lists(st.integers(1, 45), min_size=1, max_size=30))
def test_windows_tile_a_document_and_cut_only_overlong_paragraphs(sizes):
    found = windows(document("a", sizes))
    assert [question.position for window in found for question in window] == list(range(1, sum(sizes) + 1))
    assert all(1 <= len(window) <= 18 for window in found)
    for size, end in zip(sizes, accumulate(sizes), strict=True):
        assert size > 18 or not any(end - size < window[-1].position < end for window in found)


@given(st.integers(0, 1000))
def test_each_document_gets_its_share_in_full_windows(seed):
    documents = [windows(document(name, [3, 1, 4] * size)) for name, size in {"a": 50, "b": 150}.items()]
    documents += [windows(document(f"line{number}-", [1])) for number in range(400)]
    chosen = list(first_groups(in_proportion(documents, seed), 500))
    taken = Counter(question.doc_id[0] for window in chosen for question in window)
    assert abs(taken["b"] - 3 * taken["a"]) <= 4 * 18
    assert 60 < taken["l"] < 140
    assert all(10 <= len(window) <= 18 for window in chosen if window[0].doc_id in "ab")


def test_a_larger_sample_extends_a_smaller_and_another_seed_differs():
    documents = [windows(document("a", [5] * 200))]
    small, large, other = (list(first_groups(in_proportion(documents, s), n)) for s, n in [(0, 50), (0, 200), (1, 50)])
    assert large[: len(small)] == small != other


@given(st.lists(st.integers(1, 18), min_size=20, max_size=60))
def test_batches_hold_20_to_60_sentences(sizes):
    batches = pack(document("a", sizes), 40)
    assert sum(map(len, batches)) == sum(sizes)
    assert all(20 <= len(batch) <= 60 for batch in batches)
