"""Unlabelled books as a token table."""

import hashlib
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from prag.errors import PragError
from prag.functions import function_version
from prag.parsing.udfs import parse_texts
from prag.rules.treebanks import SCHEMA
from prag.text.reading import read_texts
from prag.text.splitting import Row, split_document


def parse_books(location: str, count: int, cache: Path) -> pa.Table:
    """Up to `count` distinct sentences, shuffled so that the first n are a fair sample. The parse is cached."""
    texts = {
        sentence["text"]
        for row in read_texts(location).to_pylist()
        for sentence in split_document([Row(row["text"])], row["layout"])
        if not sentence["is_heading"]
    }
    chosen = sorted(texts, key=_digest)[:count]
    if not chosen:
        raise PragError(f"{location}: holds no sentences")
    path = cache / f"books-{_digest(function_version('prag_parse') + ''.join(chosen))}.parquet"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        pq.write_table(token_table_of(parse_texts(chosen).combine_chunks()), path.with_suffix(".draft"))
        path.with_suffix(".draft").replace(path)
    return pq.read_table(path)


def first_sentences(trees: pa.Table, count: int) -> pa.Table:
    return trees[: np.searchsorted(trees["sentence_id"].to_numpy(), count)]


def with_teacher(trees: pa.Table, teacher: pa.Table) -> pa.Table:
    """The same words, with the teacher's arcs as the right ones."""
    plain = trees.select([name for name in SCHEMA.names if not name.startswith("gold_")])
    return plain.append_column("gold_head", teacher["head"]).append_column("gold_deprel", teacher["deprel"])


def token_table_of(parsed: pa.ListArray) -> pa.Table:
    sentence_ids = pc.list_parent_indices(parsed).to_numpy().astype(np.int32)
    positions = np.arange(1, len(sentence_ids) + 1, dtype=np.int32) - parsed.offsets.to_numpy()[sentence_ids]
    tokens = pa.Table.from_struct_array(parsed.flatten()).drop_columns(["start_offset", "end_offset"])
    return tokens.add_column(0, "sentence_id", [sentence_ids]).add_column(1, "position", [positions])


def _digest(text: str) -> str:
    return hashlib.md5(text.encode(), usedforsecurity=False).hexdigest()
