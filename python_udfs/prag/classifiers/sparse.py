"""Rows of feature numbers, and the vocabulary that names them."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from prag.classifiers.examples import Strings, codes_in


class Rows(NamedTuple):
    offsets: np.ndarray
    features: np.ndarray


def encode(groups: list[Strings], vocabulary: pa.Array, hides_genre: np.ndarray) -> Rows:
    """Each row's distinct known features from all groups, less those of the genre where it is hidden."""
    names = pa.concat_arrays([group.names for group in groups])
    known = codes_in(names, vocabulary)
    is_genre = np.array(pc.starts_with(names, "genre="))
    name_starts = np.cumsum([0] + [len(group.names) for group in groups], dtype=np.int32)
    code_starts = np.cumsum([0] + [len(group.codes) for group in groups])
    codes = np.concatenate([group.codes + start for group, start in zip(groups, name_starts, strict=False)])
    offsets = np.stack([group.offsets + start for group, start in zip(groups, code_starts, strict=False)])
    return Rows(*_merge(offsets, codes, known, is_genre, hides_genre, len(vocabulary)))


def from_matrix(names: pa.Array, matrix: np.ndarray) -> Strings:
    """From a row of places in `names` per sentence, where -1 is nothing."""
    is_present = matrix >= 0
    return Strings(names, matrix[is_present].astype(np.int32), np.concatenate([[0], is_present.sum(axis=1).cumsum()]))


@njit(cache=True, nogil=True)
def _merge(group_offsets, codes, known, is_genre, hides_genre, count_features):  # type: ignore[no-untyped-def]
    offsets, features = np.zeros(group_offsets.shape[1], np.int64), np.empty(len(codes), np.int32)
    last_row = np.full(count_features, -1, np.int32)
    size = 0
    for row in range(len(offsets) - 1):
        for group in range(len(group_offsets)):
            for code in codes[group_offsets[group, row] : group_offsets[group, row + 1]]:
                feature = known[code]
                if feature >= 0 and last_row[feature] != row and not (hides_genre[row] and is_genre[code]):
                    last_row[feature] = row
                    features[size] = feature
                    size += 1
        offsets[row + 1] = size
    return offsets, features[:size]
