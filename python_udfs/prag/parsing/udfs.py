"""`prag_parse`: a sentence's tokens and tree, on every core."""

from functools import cache
from pathlib import Path

import pyarrow as pa
from loky import ProcessPoolExecutor, cpu_count

from prag.functions import Function, warm_up_functions
from prag.paths import SHIPPED

PARSER = SHIPPED / "parser"
TOKENS = (
    "struct(word varchar, lemma varchar, upos varchar, feats varchar, head integer, deprel varchar, "
    "start_offset integer, end_offset integer)[]"
)
CHUNK_SENTENCES = 64
WORKERS = min(cpu_count(), 8)
IDLE_SECONDS = 3  # then a worker gives its memory back
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
KEEP_BUFFERS = {"MALLOC_TOP_PAD_": str(2**26)}  # else glibc maps and clears each batch's matrices anew


def parse_texts(texts: list[str]) -> pa.ChunkedArray:
    """spaCy holds the interpreter's lock, so more than one chunk goes to a pool of processes."""
    if len(texts) <= CHUNK_SENTENCES or WORKERS == 1:
        return pa.chunked_array([_parse_chunk(texts)])
    chunks = [texts[start : start + CHUNK_SENTENCES] for start in range(0, len(texts), CHUNK_SENTENCES)]
    return pa.chunked_array(_pool().map(_parse_chunk, chunks))


@cache
def _pool() -> ProcessPoolExecutor:
    """Unlike the standard library's, loky's workers do not import the main program, which is all of dbt."""
    return ProcessPoolExecutor(WORKERS, timeout=IDLE_SECONDS, env=ONE_THREAD | KEEP_BUFFERS)


def start_workers() -> None:
    """Lets them load spaCy while a large input is still being split."""
    if WORKERS > 1:
        _pool().map(_parse_chunk, [[]] * WORKERS)


def _parse_chunk(texts: list[str]) -> pa.ListArray:
    from prag.parsing.parser import load_parser

    return load_parser().parse(texts)


def _parse(texts: pa.Array) -> pa.Array:
    if len(texts) > 10 * CHUNK_SENTENCES:
        warm_up_functions()
    return parse_texts(texts.fill_null("").to_pylist()).combine_chunks()


CODE = tuple(Path(__file__).with_name(name) for name in ("parser.py", "lemmatizer.py"))
FUNCTIONS = [Function("prag_parse", ("varchar",), TOKENS, _parse, made_by=(PARSER, *CODE))]
