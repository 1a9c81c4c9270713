"""Evaluative words learned from the silver: each lemma's shares of positive and negative sentences."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.classifiers.examples import NO_LABEL, Examples, Strings, codes_in
from prag.classifiers.interface import Training
from prag.classifiers.sparse import from_matrix

FIELD, SIDES = "polarity", ("pos", "neg")
PRIOR_SENTENCES = 4.0  # a rare lemma counts as nearly neutral
LEVELS = (0.25, 0.35, 0.45, 0.55, 0.7)
FOLDS = 10
NAMES = pa.array(
    [f"has a word learned as {side} in {level:.0%} of its sentences" for side in SIDES for level in LEVELS]
)
COLUMNS = pa.schema([("term", pa.string())] + [(f"count_{name}", pa.float64()) for name in ("sentences", *SIDES)])


def learn_words(training: Training) -> tuple[pa.Table, Strings]:
    """The lexicon, and the training rows' features, each from counts that leave its own document out."""
    examples, classes = training.examples, training.schema.classes.get(FIELD, [])
    if not set(SIDES) <= set(classes):
        return COLUMNS.empty_table(), word_features(examples, COLUMNS.empty_table())
    names, rows, codes = _lemmas(examples)
    shares = training.shares[FIELD][:, [classes.index(side) for side in SIDES]]
    amounts = np.column_stack([training.targets[FIELD] != NO_LABEL, shares])[rows]
    cells = codes.astype(np.int64) * FOLDS + examples.documents[rows] % FOLDS
    by_fold = np.column_stack([np.bincount(cells, column, len(names) * FOLDS) for column in amounts.T])
    totals = by_fold.reshape(len(names), FOLDS, 3).sum(axis=1)
    elsewhere = totals[codes] - by_fold[cells]
    learned = pa.Table.from_arrays([names, *totals.T], schema=COLUMNS).filter(totals[:, 0] >= 2)
    return learned.sort_by("term"), _levels(len(examples), rows, elsewhere)


def word_features(examples: Examples, lexicon: pa.Table) -> Strings:
    names, rows, codes = _lemmas(examples)
    return _levels(len(examples), rows, _counts(lexicon, names)[codes])


def _lemmas(examples: Examples) -> tuple[pa.Array, np.ndarray, np.ndarray]:
    """A lemma under negation is a word of its own."""
    terms = examples.strings("terms")
    is_lemma = np.array(pc.match_substring_regex(terms.names, "^(negated )?lemma="))
    found = np.flatnonzero(is_lemma[terms.codes])
    rows = np.searchsorted(terms.offsets, found, side="right") - 1
    return terms.names.filter(is_lemma), rows, (is_lemma.cumsum() - 1)[terms.codes[found]]


def _counts(lexicon: pa.Table, names: pa.Array) -> np.ndarray:
    counts = np.column_stack([column.to_numpy() for column in lexicon.columns[1:]])
    return np.vstack([counts, np.zeros(3)])[codes_in(names, lexicon["term"].combine_chunks())]


def _levels(count_rows: int, rows: np.ndarray, counts: np.ndarray) -> Strings:
    strongest = np.zeros((count_rows, len(SIDES)))
    for side in range(len(SIDES)):
        np.maximum.at(strongest[:, side], rows, counts[:, 1 + side] / (counts[:, 0] + PRIOR_SENTENCES))
    is_reached = (strongest[:, :, None] >= LEVELS).reshape(count_rows, len(NAMES))
    return from_matrix(NAMES, np.where(is_reached, np.arange(len(NAMES)), -1))
