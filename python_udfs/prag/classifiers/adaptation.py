"""What a perceptron learns on top of a base: copies of features that count only in the genre they were learned in.

The base's own weights never move, so no other genre can be forgotten, and no old text is needed to prevent it.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.classifiers.examples import Examples, Strings

PREFIX = "learned for "


def genres_of(examples: Examples, features: pa.Array) -> pa.Array:
    """Each row's genre. Those that the base never met count as one, with text that has none."""
    genres = examples.slot("genre").fill_null("unknown")
    is_known = pc.is_in(
        pc.binary_join_element_wise("genre=", genres, ""), features.filter(pc.starts_with(features, "genre="))
    )
    return pc.if_else(is_known, genres, "unknown")


def is_copy(features: pa.Array) -> np.ndarray:
    return np.array(pc.starts_with(features, PREFIX))


def copies(groups: list[Strings], genres: pa.Array) -> list[Strings]:
    """The same rows, with each name tied to its row's genre: `learned for review: lemma=slow`."""
    encoded = genres.dictionary_encode()
    count, row_genres = len(encoded.dictionary), encoded.indices.to_numpy()
    tied = []
    for group in groups:
        pairs = pa.array(group.codes.astype(np.int64) * count + row_genres[group.rows]).dictionary_encode()
        names, kinds = np.divmod(pairs.dictionary.to_numpy(), count)
        joined = pc.binary_join_element_wise(PREFIX, encoded.dictionary.take(kinds), ": ", group.names.take(names), "")
        tied.append(Strings(joined, pairs.indices.to_numpy(), group.offsets))
    return tied
