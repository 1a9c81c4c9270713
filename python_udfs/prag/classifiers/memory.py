"""The remembered examples, as slot values, that IGTree, k-NN and TRIBL2 share."""

from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.classifiers.examples import NO_LABEL, Examples, codes_in
from prag.classifiers.interface import Schema, Training

UNSEEN = -1
ABSENT = -2  # a slot that did not exist when the example was stored; it matches nothing
NO_GENRE = "genre=unknown"
SHOWN_SLOTS = ("first_word", "second_word", "third_word", "last_word", "root_lemma", "quote_state")


def remember(training: Training, has_text: np.ndarray, earlier: pa.Table | None) -> pa.Table:
    """One row per labelled example: where it is from, its slots and its labels, and never its text."""
    examples, schema = training.examples, training.schema
    rows = np.flatnonzero(~training.is_distilled & np.any([t != NO_LABEL for t in training.targets.values()], axis=0))
    table = examples.table.select(["sentence_id", "source", "doc_id", "position", "slots"]).take(rows)
    slots = table["slots"].combine_chunks()
    columns = [pc.list_element(slots, at) for at in range(len(slots[0]) if len(slots) else 0)]
    hidden = training.hides_genre[rows]
    columns = [pc.if_else(hidden, NO_GENRE, c) if c[0].as_py().startswith("genre=") else c for c in columns]
    columns.append(pa.array(schema.previous_values).take(training.previous[rows]))
    by_row = pa.concat_arrays(columns).take(np.arange(len(columns) * len(rows)).reshape(len(columns), -1).T.ravel())
    slots = pa.ListArray.from_arrays(np.arange(len(rows) + 1, dtype=np.int32) * len(columns), by_row)
    table = (
        table.drop_columns("slots").append_column("slots", slots).append_column("has_text", pa.array(has_text[rows]))
    )
    for field in schema.classes:
        table = table.append_column(f"label_{field}", examples.labels(field).take(rows))
    if earlier is None:
        return table
    kept = earlier.filter(pc.invert(pc.is_in(earlier["sentence_id"], table["sentence_id"].combine_chunks())))
    return pa.concat_tables([kept, table], promote_options="permissive")


class Memory:
    def __init__(self, table: pa.Table, schema: Schema) -> None:
        self.table, self.schema = table, schema
        self._weightings: dict[str, dict[str, np.ndarray]] = {}

    @cached_property
    def values(self) -> pa.Array:
        """Every `slot=value` in memory, sorted; a value's code is its place here."""
        previous = pa.array(self.schema.previous_values)
        seen = pc.list_flatten(self.table["slots"]).combine_chunks().unique()
        return pa.concat_arrays([seen, previous]).unique().sort()

    @cached_property
    def _slots(self) -> pa.DictionaryArray:
        return pc.list_element(pc.split_pattern(self.values, "=", max_splits=1), 0).dictionary_encode()

    @property
    def slot_names(self) -> list[str]:
        return self._slots.dictionary.to_pylist()

    @cached_property
    def codes(self) -> np.ndarray:
        """Example by slot."""
        slots = self.table["slots"].combine_chunks()
        return self._matrix(
            len(slots), pc.list_parent_indices(slots).to_numpy(), codes_in(slots.flatten(), self.values), ABSENT
        )

    def targets(self, field: str) -> np.ndarray:
        return codes_in(self.table[f"label_{field}"].combine_chunks(), pa.array(self.schema.classes[field]))

    def weightings(self, field: str) -> dict[str, np.ndarray]:
        if field not in self._weightings:
            targets = self.targets(field)
            self._weightings[field] = slot_weights(self.codes[targets != NO_LABEL], targets[targets != NO_LABEL])
        return self._weightings[field]

    def queries(self, examples: Examples) -> "Queries":
        slots = examples.strings("slots")
        codes = codes_in(slots.names, self.values)
        # A genre that training never met counts as none given.
        codes[(codes == UNSEEN) & np.array(pc.starts_with(slots.names, "genre="))] = self.values.index(NO_GENRE).as_py()
        previous = codes_in(pa.array(self.schema.previous_values), self.values)
        matrix = self._matrix(len(examples), slots.rows, codes[slots.codes], UNSEEN)
        return Queries(matrix, int(self._slots.indices[previous[0]].as_py()), previous)

    def parts(self) -> pa.Table:
        names = self.slot_names
        columns = [self.codes[:, names.index(name)] for name in SHOWN_SLOTS if name in names]
        slots = [self.values.take(pa.array(column, mask=column < 0)) for column in columns]
        place = [self.table["source"], " ", self.table["doc_id"], ":", self.table["position"].cast(pa.string())]
        shown = pc.binary_join_element_wise(*slots, ", ", null_handling="skip")
        description = pc.binary_join_element_wise(*place, " (", shown, ")", "")
        return pa.table({"description": description, "sentence_id": self.table["sentence_id"]})

    def _matrix(self, count: int, rows: np.ndarray, codes: np.ndarray, blank: int) -> np.ndarray:
        matrix = np.full((count, len(self.slot_names)), blank, np.int32)
        is_known = codes >= 0
        matrix[rows[is_known], self._slots.indices.to_numpy()[codes[is_known]]] = codes[is_known]
        return matrix


class Queries:
    """Sentences in a memory's codes, complete but for the previous label."""

    def __init__(self, codes: np.ndarray, previous_slot: int, previous_codes: np.ndarray) -> None:
        self.codes, self.previous_slot, self.previous_codes = codes, previous_slot, previous_codes

    def filled(self, rows: np.ndarray, previous: np.ndarray) -> np.ndarray:
        codes = self.codes[rows]
        codes[:, self.previous_slot] = self.previous_codes[previous]
        return codes


def value_counts(codes: np.ndarray, targets: np.ndarray, count_values: int, count_classes: int) -> np.ndarray:
    """Value by class."""
    cells = (codes.astype(np.int64) * count_classes + targets[:, None])[codes >= 0]
    return np.bincount(cells, minlength=count_values * count_classes).reshape(count_values, count_classes)


def slot_weights(codes: np.ndarray, targets: np.ndarray) -> dict[str, np.ndarray]:
    """Each slot's information about the class, scaled in two ways.

    Gain ratio divides by the slot's entropy, and so favours rare flags. Symmetric uncertainty adds the class's.
    """
    count_classes = int(targets.max()) + 1
    class_entropy = _entropy(np.bincount(targets))
    gains, splits = np.zeros((2, codes.shape[1]))
    for slot, column in enumerate(codes.T):
        values = column.astype(np.int64) - column.min()
        splits[slot] = _entropy(np.bincount(values))
        gains[slot] = max(class_entropy + splits[slot] - _entropy(np.bincount(values * count_classes + targets)), 0)
    gains[gains < 1e-12] = 0
    return {
        "gain ratio": gains / np.maximum(splits, 1e-12),
        "symmetric uncertainty": 2 * gains / np.maximum(splits + class_entropy, 1e-12),
    }


def _entropy(counts: np.ndarray) -> float:
    shares = counts[counts > 0] / counts.sum()
    return float(-(shares * np.log2(shares)).sum())
