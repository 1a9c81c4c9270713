"""A token table as the kernels read it: each word's properties as small numbers, and its places as row numbers."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.rules.atoms import Atom, Slot, list_slots, properties
from prag.rules.workspace import Workspace

PROPERTIES = "select {{ columns | join(', ') }} from ({{ word_properties('trees', columns) }})"
NOWHERE = -1


@dataclass
class Words:
    slots: list[Slot]
    columns: list[str]  # the properties
    values: dict[str, list[str | bool]]  # of each property; a code is an index + 1, and 0 is no value
    codes: np.ndarray  # word, property
    places: dict[str, np.ndarray]  # the row of the word at each place, or NOWHERE

    def holds(self, atom: Atom, rows: np.ndarray) -> np.ndarray:
        if atom.value not in self.values[atom.property]:
            return np.zeros(len(rows), bool)
        there = self.places[atom.place][rows]
        codes = self.codes[there, self.columns.index(atom.property)]
        return (there != NOWHERE) & (codes == self.values[atom.property].index(atom.value) + 1)


def rows_at(positions: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Row numbers for positions within each word's sentence, of which 0 is NOWHERE."""
    return np.where(targets > 0, np.arange(len(positions), dtype=np.int32) - positions + targets, NOWHERE)


def describe(workspace: Workspace, trees: pa.Table, moves: Collection[str], without: Collection[str] = ()) -> Words:
    slots = list_slots(moves, without)
    columns = list(dict.fromkeys(["deprel", *(slot.property for slot in slots)]))
    names = sorted({"head", *moves, *(slot.place for slot in slots)} - {"word"})
    positions = trees["position"].to_numpy()
    trees = trees.select(["sentence_id", "position", "word", "lemma", "upos", "feats", "head", "deprel"])
    trees = trees.append_column("row_index", pa.array(np.arange(len(trees), dtype=np.int32)))
    codes = np.zeros((len(trees), len(columns)), np.uint16)
    targets = np.zeros((len(names), len(trees)), np.int32)
    numbers: dict[str, dict[str | bool, int]] = {column: {} for column in columns}

    wanted = ["row_index", *columns, *(f"{name}_position" for name in names)]
    for chunk in workspace.chunks(PROPERTIES, trees, columns=wanted):
        rows = chunk["row_index"].to_numpy()
        codes[rows] = np.stack([_encode(chunk[name], name, numbers[name]) for name in columns]).T
        for index, name in enumerate(names):
            targets[index, rows] = chunk[f"{name}_position"].fill_null(0).to_numpy()
    places = {name: rows_at(positions, target) for name, target in zip(names, targets, strict=True)}
    places["word"] = np.arange(len(trees), dtype=np.int32)
    return Words(slots, columns, {name: list(known) for name, known in numbers.items()}, codes, places)


def _encode(column: pa.ChunkedArray, name: str, numbers: dict[str | bool, int]) -> np.ndarray:
    if pa.types.is_boolean(column.type):
        values = [False, True]
        indices = pc.cast(column, pa.int8())
    else:
        encoded = column.dictionary_encode().combine_chunks()
        values, indices = encoded.dictionary.to_pylist(), encoded.indices
    is_atom = [value is not False or bool(properties()[name]["phrase_if_false"]) for value in values]
    table = [
        numbers.setdefault(value, len(numbers) + 1) if keep else 0 for value, keep in zip(values, is_atom, strict=True)
    ]
    return np.array([*table, 0], np.uint16)[indices.fill_null(-1).to_numpy()]
