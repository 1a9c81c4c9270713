"""Reads a batch of documents: pronouns first, then speakers, then pronouns again now that speakers are known."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from prag.functions import digest_files
from prag.speakers.memory import CAST, CAST_SIZE
from prag.speakers.records import MENTION, OPEN, QUOTATION, REFERENT, RESOLUTION, TURN, Record
from prag.speakers.turns import take_turns
from prag.speakers.udfs import CODE
from prag.speakers.walk import resolve_mentions

ROUNDS = 2  # known speakers sharpen the pronouns, and those the speakers


def _compiled(version: str) -> Callable[..., str]:
    """numba's cache overlooks changes to the files that a function calls into, but not to what it closes over."""

    @njit(cache=True, nogil=True)
    def read(mentions: Any, quotations: Any, referents: Any, turns: Any, resolutions: Any, casts: Any) -> str:
        resolve_mentions(mentions, quotations, referents, turns, resolutions, casts)
        for _ in range(ROUNDS if len(quotations) else 0):
            take_turns(mentions, quotations, referents, turns, resolutions, casts)
            resolve_mentions(mentions, quotations, referents, turns, resolutions, casts)
        return version

    return read


_read = _compiled(digest_files(CODE))


@dataclass
class Rows:
    """The records of all documents of a batch, sorted by id, which is reading order."""

    lists: pa.ListArray

    def __post_init__(self) -> None:
        self.values = self.lists.flatten()
        ids = self.values.field(0).to_numpy()
        self.order = np.argsort(ids, kind="stable")
        self.ids = ids[self.order]

    def indices(self, ids: np.ndarray) -> np.ndarray:
        places = np.searchsorted(self.ids, ids)
        return np.where(np.append(self.ids, OPEN - 1)[places] == ids, places, OPEN)


def read_documents(mention_lists: pa.Array, quotation_lists: pa.Array, referent_lists: pa.Array) -> pa.StructArray:
    rows = {"mention": Rows(mention_lists), "quotation": Rows(quotation_lists), "referent": Rows(referent_lists)}
    mentions = _from_arrow(MENTION, rows["mention"], rows)
    quotations = _from_arrow(QUOTATION, rows["quotation"], rows)
    referents = _from_arrow(REFERENT, rows["referent"], rows)

    resolutions, turns = _blank(RESOLUTION, len(mentions)), _blank(TURN, len(quotations))
    casts = np.zeros((len(quotations), CAST_SIZE), CAST)
    _read(mentions, quotations, referents, turns, resolutions, casts)

    results = {
        "mentions": _to_arrow(RESOLUTION, resolutions, rows["mention"], rows),
        "quotations": _to_arrow(TURN, turns, rows["quotation"], rows),
    }
    return pa.StructArray.from_arrays(results.values(), list(results))


def _dtype(record: Record) -> np.dtype:
    sizes: dict[Any, type] = {int: np.int64, bool: np.bool_}
    fields = [(name, np.int64 if isinstance(kind, str) else sizes.get(kind, np.int8)) for name, kind in record.items()]
    return np.dtype(fields, align=True)


def _blank(record: Record, count: int) -> np.ndarray:
    """A result for each row, which points to that row and to nothing else yet."""
    records = np.zeros(count, _dtype(record))
    own, *others = (name for name, kind in record.items() if isinstance(kind, str))
    records[own] = np.arange(count)
    for name in others:
        records[name] = OPEN
    return records


def _code_names(codes: Any) -> pa.Array:
    names = {code.value: code.name.lower() for code in codes if code}
    return pa.array([names.get(value) for value in range(max(names) + 1)], pa.string())


def _from_arrow(record: Record, own: Rows, rows: dict[str, Rows]) -> np.ndarray:
    records = np.empty(len(own.ids), _dtype(record))
    for name, kind in record.items():
        column = own.values.field(name)
        if isinstance(kind, str) or kind is int:
            column = column.fill_null(OPEN)
        elif kind is bool:
            column = column.fill_null(False)
        else:
            column = pc.index_in(column, _code_names(kind))  # an unknown name becomes null, which fails below
        values = column.to_numpy(zero_copy_only=kind is not bool)[own.order]
        records[name] = rows[kind].indices(values) if isinstance(kind, str) else values
    return records


def _to_arrow(record: Record, records: np.ndarray, own: Rows, rows: dict[str, Rows]) -> pa.ListArray:
    """One list a document, in the order in which its rows came."""
    places = np.empty_like(own.order)
    places[own.order] = np.arange(len(places))
    columns = []
    for name, kind in record.items():
        values = records[name][places]
        if isinstance(kind, str):
            columns.append(pa.array(rows[kind].ids).take(pa.array(values, mask=values == OPEN)))
        else:
            columns.append(_code_names(kind).take(values))
    offsets = np.append(0, np.cumsum(pc.list_value_length(own.lists).fill_null(0).to_numpy()))
    return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(columns, list(record)))
