"""Replays silver labels as Claude's answers: through `prag route` and the real SDK, and through the flywheel."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa

from prag.benchmarks.flywheel import HEADER, Ranker, starting_version, stream_rounds
from prag.benchmarks.scores import print_table
from prag.classifiers.examples import Examples
from prag.classifiers.version import base_version
from prag.claude.loopback import Labeller, LoopbackServer
from prag.claude.masking import mask
from prag.database import connect, run_dbt
from prag.paths import PROJECT
from prag.store.tables import fetch_rows
from prag.text.reading import read_table

SHARE = 0.16
STREAMS = {"star": ("star", "support"), "reviews": ("ud-ewt", "review")}
CURVE = """
    with acts as (
        select priority, margin, sentence_id, label != act as is_wrong
        from sentence_doubts join field_doubts using (sentence_id) join sentences using (sentence_id)
        join silver_labels using (row_number) where field = 'act'
    )
    select list(is_wrong order by priority desc, sentence_id), list(is_wrong order by margin, sentence_id) from acts
"""


def score_routing(corpora: Path, work: Path) -> None:
    """The test sentences are the input; a server on this machine answers with their labels."""
    test, database = corpora / "silver/public_test.tsv", work / "routing.duckdb"
    labels = read_table(test, ["text", "act"])
    if database.exists():
        with connect(database) as connection:
            connection.execute("delete from store.calls; delete from store.questions; delete from store.replies")
    models = ["+labels", "+review_queue", "+claude_purchases", "+claude_runs", "+rare_act_cues", "+audit"]
    run_dbt("run", "--select", *models, variables={"texts": str(test), "one_sentence_per_row": True}, database=database)
    with connect(database) as connection:
        connection.register("silver_labels", labels)
        [orders] = connection.execute(CURVE).fetchall()
        labeller = _replayer(connection)
    curves = [1 - (sum(order) - np.cumsum([0, *order])) / len(order) for order in orders]
    curves.append(np.linspace(curves[0][0], 1, len(labels) + 1))
    shares = (0, 0.1, SHARE, 0.25, 0.33)
    rows: list[list[object]] = [
        [name, *(f"{100 * curve[int(share * len(labels))]:.1f}" for share in shares), f"{np.mean(curve < 0.9):.1%}"]
        for name, curve in zip(["`review_queue`", "margin alone", "at random"], curves, strict=True)
    ]
    print(f"base version {base_version().id}\n")
    print_table(["act, by share routed", *(f"{share:.0%}" for share in shares), "share for 90"], rows)

    with LoopbackServer(labeller) as server:
        command = [sys.executable, str(PROJECT / "scripts/route.py"), "--share", str(SHARE), "--no-refresh"]
        subprocess.run(command, env=os.environ | server.environment | {"PRAG_DATABASE": str(database)}, check=True)
    run_dbt("run", "--select", "answers", "settled_labels", "labels", database=database)
    with connect(database) as connection:
        connection.register("silver_labels", labels)
        [result] = fetch_rows(
            connection,
            "select avg((labels.act = silver_labels.act)::int) as overall, "
            "avg((labels.act = silver_labels.act)::int) filter (decided_by = 'model') as unsent, "
            "avg((decided_by = 'claude')::int) as sent "
            "from labels join sentences using (sentence_id) join silver_labels using (row_number)",
        )
        [audit] = fetch_rows(connection, "from audit where field = 'act' and scope = 'not sent'")
    report = (
        "\nWith the audit, Claude decided {sent:.1%} of `labels`, and act is {overall:.1%} right. What was not sent is "
        "{unsent:.1%} right; the audit says {accuracy:.1%} ({accuracy_low:.1%} to {accuracy_high:.1%}).\n"
    )
    print(report.format(**result, **audit))


def _replayer(connection: duckdb.DuckDBPyConnection) -> Labeller:
    rows = fetch_rows(
        connection,
        "select silver_labels.*, list(sentences.text) over "
        "(partition by sentences.doc_id order by sentences.position rows 2 preceding) as texts "
        "from sentences join silver_labels using (row_number)",
    )
    by_texts = {tuple(map(mask, row["texts"])): row for row in rows}

    def labels(passage: list[dict[str, Any]]) -> dict[str, str]:
        return by_texts[tuple(line["text"] for line in passage[1:][-3:])]

    return labels


def score_flywheel(corpora: Path, work: Path, names: list[str]) -> None:
    database = work / "flywheel.duckdb"
    files = [str(corpora / "silver" / name) for name in ("public_train.tsv", "public_test.tsv")]
    run_dbt(
        "run", "--select", "+silver_examples", "+sentence_priorities", variables={"silver": files}, database=database
    )
    with connect(database) as connection:
        examples = Examples.from_table(connection.sql("from silver_examples").to_arrow_table())
        rank = _ranker(connection)
    source, genre, file = (np.array(examples.column(name).to_pylist()) for name in ("source", "genre", "file"))
    is_test = file == files[1]
    written = examples.where(np.array(examples.column("is_held_out")))
    for name in names:
        is_streamed = (source == STREAMS[name][0]) & (genre == STREAMS[name][1])
        base = starting_version(examples.where(~is_test), is_streamed[~is_test])
        stream, test = examples.where(is_streamed & ~is_test), examples.where(is_streamed & is_test)
        rows = stream_rounds(base, stream, written, test, examples.where(~is_streamed & is_test), rank)
        print(f"{name}: {len(stream)} sentences streamed, {len(test)} in the test\n")
        print_table(HEADER, rows)


def _ranker(connection: duckdb.DuckDBPyConnection) -> Ranker:
    """Runs the project's own views on other predictions."""
    views = connection.execute(
        "select sql from duckdb_views() where view_name in ('field_doubts', 'sentence_priorities') order by view_name"
    ).fetchall()
    weights = connection.sql("from review_weights").to_arrow_table()

    def rank(predictions: pa.Table) -> np.ndarray:
        with duckdb.connect() as scratch:
            scratch.from_arrow(predictions.drop_columns("evidence")).create("predictions")
            scratch.from_arrow(weights).create("review_weights")
            for (view,) in views:
                scratch.execute(view)
            priorities = dict(scratch.execute("select sentence_id, priority from sentence_priorities").fetchall())
        return np.array([priorities[sentence_id] for sentence_id in predictions["sentence_id"].unique().to_pylist()])

    return rank
