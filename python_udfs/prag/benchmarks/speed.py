"""Times the parser and whole runs beside their peers, on this machine and in one go."""

import json
import shutil
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

import spacy
from loky import ProcessPoolExecutor
from threadpoolctl import threadpool_limits

from prag.benchmarks.scores import print_table
from prag.database import connect, run_dbt
from prag.parsing.conllu import read_conllu
from prag.parsing.parser import load_parser
from prag.parsing.scoring import parser_scores
from prag.parsing.udfs import ONE_THREAD, WORKERS

FRAME_MODELS = ("path:models/frames", "path:models/speakers", "quotations")


def time_parser(treebank: Path, peer: str) -> None:
    trees = read_conllu(treebank)
    print(f"{treebank.name}: {parser_scores(load_parser(), [tree.words for tree in trees])}\n")
    texts = [tree.comments["text"] for tree in trees]
    nlp = spacy.load(peer, exclude=["ner"])
    with threadpool_limits(1):
        rounds = [
            (_seconds(lambda: load_parser().parse(texts)), _seconds(lambda: list(nlp.pipe(texts)))) for _ in range(3)
        ]
    ours, theirs = map(min, zip(*rounds, strict=True))
    rows: list[list[object]] = [["prag", f"{1000 * ours / len(texts):.2f}", f"{theirs / ours:.2f}"]]
    print_table(
        ["parser, one core", "ms a sentence", "speed-up"], [*rows, ["peer", f"{1000 * theirs / len(texts):.2f}", 1]]
    )


def time_runs(books: Path, work: Path, peer: str, encoder: str | None) -> None:
    """The database has had the default run, as a user's has: the written silver is parsed and scored already."""
    warm, database = work / "warm.duckdb", work / "timed.duckdb"
    warm.unlink(missing_ok=True)
    seconds = {"first default run, with start-up": _seconds(lambda: run_dbt("run", database=warm))}
    seconds["unchanged second run, with start-up"] = _seconds(lambda: run_dbt("run", database=warm))
    for name, selection in [("books to `labels`", ["--select", "+labels"]), ("books, every model", [])]:
        shutil.copy(warm, database)
        seconds[name] = _run_seconds(database, work, books, *selection)
    seconds["of which frames and speakers"] = _run_seconds(database, work, books, "--full-refresh", "-s", *FRAME_MODELS)
    with connect(database) as connection:
        texts = [text for (text,) in connection.sql("select text from sentences order by doc_id, position").fetchall()]
    with ProcessPoolExecutor(WORKERS, env=ONE_THREAD) as pool:
        shares = [texts[worker::WORKERS] for worker in range(WORKERS)]
        seconds["peer: loading and parsing the sentences"] = _seconds(
            lambda: list(pool.map(_parse, [peer] * WORKERS, shares))
        )
    if encoder:
        seconds["peer: the encoder on the sentences"] = _encoder_seconds(encoder, texts)
    print_table([f"{len(texts)} sentences, {WORKERS} cores", "seconds"], [[n, f"{s:.1f}"] for n, s in seconds.items()])


def _run_seconds(database: Path, work: Path, books: Path, *selection: str) -> float:
    """From the reading of the files to the end of the last model: all but dbt's start-up."""
    run_dbt(
        "run", "--target-path", str(work / "target"), *selection, variables={"texts": str(books)}, database=database
    )
    results = json.loads((work / "target" / "run_results.json").read_text(encoding="utf-8"))["results"]
    steps = [step for result in results for step in result["timing"]]
    start, end = min(step["started_at"] for step in steps), max(step["completed_at"] for step in steps)
    return (datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()


def _parse(peer: str, texts: list[str]) -> int:
    return sum(map(len, spacy.load(peer, exclude=["ner"]).pipe(texts)))


def _encoder_seconds(encoder: str, texts: list[str]) -> float:
    """Fine-tuning changes an encoder's weights and not its speed. Loading it is not counted."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(encoder), AutoModel.from_pretrained(encoder)
    by_length = sorted(texts, key=len)
    batches = [by_length[start : start + 64] for start in range(0, len(texts), 64)]
    options = {"padding": True, "truncation": True, "max_length": 128, "return_tensors": "pt"}
    with torch.inference_mode():
        return _seconds(lambda: [model(**tokenizer(batch, **options)).pooler_output for batch in batches])


def _seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
