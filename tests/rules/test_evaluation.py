from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from prag.rules.books import with_teacher
from prag.rules.evaluation import compare, sign_flip_p
from rules.trees import table


@given(st.lists(st.integers(-4, 4), max_size=8))
def test_p_value_equals_counting_every_sign_flip(gains):
    totals = [abs(np.dot(signs, gains)) for signs in product((-1, 1), repeat=len(gains))]
    assert sign_flip_p(np.array(gains, int)) == pytest.approx(np.mean(np.array(totals) >= abs(sum(gains))))


def test_las_needs_both_head_and_whole_label():
    gold = table(*["go/VERB/0/root a/NOUN/1/obl:tmod b/NOUN/1/obj ./PUNCT/1/punct"] * 5)
    before = with_teacher(table(*["go/VERB/0/root a/NOUN/1/obl b/NOUN/2/obj ./PUNCT/1/punct"] * 5), gold)
    score = compare(before, gold)
    assert (score.las_before, score.las_after, score.fixed, score.broken) == (50, 100, 10, 0)
    assert score.p_value == pytest.approx(2 / 2**5)  # five sentences, not ten words
    assert compare(before, before).p_value == 1
