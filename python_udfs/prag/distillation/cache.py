"""The teacher's labels, kept under a hash of each sentence so that the file holds no one's text."""

import hashlib
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from prag.classifiers.examples import codes_in
from prag.paths import PROJECT

CACHE = PROJECT / "training_cache" / "teacher_labels.parquet"
STEPS = 50  # probabilities are kept in fiftieths


def save_labels(rows: list[dict[str, Any]], classes: dict[str, list[str]], shares: dict[str, np.ndarray]) -> None:
    columns = {"key": _keys(rows)}
    for field, labels in classes.items():
        steps = np.rint(shares[field] * STEPS).astype(np.uint8)
        columns |= {f"{field}={label}": steps[:, at] for at, label in enumerate(labels)}
    options = {"use_dictionary": list(columns)[1:], "column_encoding": {"key": "DELTA_BINARY_PACKED"}}
    CACHE.parent.mkdir(exist_ok=True)
    pq.write_table(pa.table(columns).sort_by("key"), CACHE, compression="zstd", compression_level=19, **options)


def cached_labels(rows: list[dict[str, Any]], classes: dict[str, list[str]]) -> dict[str, pa.Array]:
    """For each field, the column `teacher_<field>`: class probabilities, null for a row that is not in the cache."""
    cache = pq.read_table(CACHE)
    places = codes_in(_keys(rows), cache["key"].combine_chunks())
    columns = {}
    for field, labels in classes.items():
        steps = np.column_stack([cache[f"{field}={label}"].to_numpy() for label in labels])[places].astype(np.float32)
        shares = pa.array((steps / steps.sum(axis=1, keepdims=True)).ravel())
        offsets = np.arange(len(rows) + 1, dtype=np.int32) * len(labels)
        columns[f"teacher_{field}"] = pa.ListArray.from_arrays(offsets, shares, mask=pa.array(places < 0))
    return columns


def _keys(rows: list[dict[str, Any]]) -> pa.Array:
    names = (f"{row['doc_id']}\t{row['position']}\t{' '.join(row['text'].split())}" for row in rows)
    return pa.array([int(hashlib.sha256(name.encode()).hexdigest()[:11], 16) for name in names], pa.int64())
