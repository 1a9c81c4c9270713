"""Sentences as the classifiers take them: in reading order, with slots, terms and perhaps labels."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

NO_LABEL = -1


@dataclass(frozen=True)
class Examples:
    """Rows shaped like `corpus_examples` or `silver_examples`. A row with no labels serves as context."""

    table: pa.Table

    @classmethod
    def from_table(cls, table: pa.Table) -> "Examples":
        return cls(table.sort_by([("doc_key", "ascending"), ("position", "ascending")]))

    def __len__(self) -> int:
        return len(self.table)

    def where(self, mask: np.ndarray) -> "Examples":
        return Examples(self.table.filter(mask))

    def column(self, name: str) -> pa.Array:
        return self.table[name].combine_chunks()

    @cached_property
    def documents(self) -> np.ndarray:
        """The number of each row's document."""
        return self.column("doc_key").dictionary_encode().indices.to_numpy()

    @cached_property
    def opens_document(self) -> np.ndarray:
        return np.diff(self.documents, prepend=-1) != 0

    def labels(self, field: str) -> pa.Array:
        if "labels" not in self.table.column_names:
            return pa.nulls(len(self), pa.string())
        return pc.map_lookup(self.column("labels"), field, "first")

    def label_codes(self, field: str, classes: list[str]) -> np.ndarray:
        return codes_in(self.labels(field), pa.array(classes, pa.string()))

    def fields(self) -> list[str]:
        return sorted(pc.unique(self.column("labels").keys).to_pylist())

    def slot(self, name: str) -> pa.Array:
        """One slot's values; null where there is no such slot."""
        slots, prefix = self.column("slots"), f"{name}="
        places = [at for at, value in enumerate(slots[0].as_py() if len(self) else []) if value.startswith(prefix)]
        if not places:
            return pa.nulls(len(self), pa.string())
        return pc.utf8_slice_codeunits(pc.list_element(slots, places[0]), len(prefix))

    def strings(self, name: str) -> "Strings":
        """A list column, flattened and dictionary-encoded once for all models."""
        if name not in self._strings:
            lists = self.table[name]
            lengths = pc.list_value_length(lists).to_numpy().astype(np.int64)
            flat = pc.list_flatten(lists).cast(pa.large_string()).combine_chunks().dictionary_encode()
            offsets = np.concatenate([[0], lengths.cumsum()])
            self._strings[name] = Strings(flat.dictionary.cast(pa.string()), flat.indices.to_numpy(), offsets)
        return self._strings[name]

    @cached_property
    def _strings(self) -> dict[str, "Strings"]:
        return {}


@dataclass(frozen=True)
class Strings:
    """Row i holds `names[codes[offsets[i]:offsets[i + 1]]]`."""

    names: pa.Array
    codes: np.ndarray
    offsets: np.ndarray

    @cached_property
    def rows(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.offsets) - 1, dtype=np.int32), np.diff(self.offsets))


def codes_in(values: pa.Array, vocabulary: pa.Array) -> np.ndarray:
    """Each value's place in the vocabulary, or -1."""
    return np.array(pc.index_in(values, vocabulary).fill_null(-1), np.int32)
