"""Scores the base model on public test sets, beside TF-IDF with a linear SVM."""

import csv
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from prag.benchmarks.scores import calibration_error, pair, print_table, with_interval
from prag.classifiers.examples import Examples
from prag.classifiers.interface import LEAD
from prag.classifiers.training import train_version
from prag.classifiers.version import base_version
from prag.database import connect, run_dbt
from prag.parsing.conllu import read_conllu
from prag.paths import PROJECT, copy_project
from prag.text.reading import read_table

FIELDS = ["form", "act", "indirect", "hedge", "polarity", "voice"]
Columns = dict[str, np.ndarray]


def score_base(corpora: Path, work: Path) -> None:
    """The test sentences go through `dbt run` as a user's input does, once with their genre and once without."""
    test_table = read_table(corpora / "silver/public_test.tsv", FIELDS).drop_columns("row_number")
    test = _columns(test_table)
    hidden = test_table.set_column(1, "genre", pa.nulls(len(test_table), pa.string()))
    hidden = hidden.set_column(2, "doc_id", pc.binary_join_element_wise("no genre", test_table["doc_id"], " "))
    pq.write_table(pa.concat_tables([test_table, hidden]), work / "test.parquet")
    gum = corpora / "data/ud/en_gum-ud-test.conllu.gz"
    variables = {"texts": str(work / "test.parquet"), "one_sentence_per_row": True, "gum": str(gum)}
    run_dbt(
        "run",
        "--select",
        "+predictions",
        "sentences",
        "+unseen_predictions",
        variables=variables,
        database=work / "test.duckdb",
    )
    with connect(work / "test.duckdb") as connection:
        found = _columns(
            connection.sql(
                "select model, field, label, confidence, genre is not null as has_genre "
                "from predictions inner join sentences using (sentence_id) order by row_number"
            ).to_arrow_table()
        )
        on_gum = _columns(
            connection.sql(
                "select text, labels['form'] as form, label from unseen_predictions inner join silver_examples "
                f"using (sentence_id) where source = 'gum' and field = 'form' and model = '{LEAD}'"
            ).to_arrow_table()
        )

    def answers(field: str, model: str = LEAD, has_genre: bool = True, column: str = "label") -> np.ndarray:
        return found[column][(found["model"] == model) & (found["field"] == field) & (found["has_genre"] == has_genre)]

    files = [PROJECT / "seeds/silver/written_silver.csv", corpora / "silver/public_train.tsv"]
    training = _columns(pa.concat_tables(read_table(path, FIELDS) for path in files))
    peer = _Peer(training["text"])
    peers = {field: peer.fit(training[field]) for field in FIELDS}
    rows: list[list[object]] = [[m, *(pair(test[f], answers(f, m)) for f in FIELDS)] for m in base_version().models]
    rows.append([f"{LEAD}, no genre given", *(pair(test[f], answers(f, has_genre=False)) for f in FIELDS)])
    rows.append(["TF-IDF, linear SVM", *(pair(test[f], peers[f].predict(peer.vectors(test["text"]))) for f in FIELDS)])
    errors = [calibration_error(answers(f) == test[f], answers(f, column="confidence")) for f in FIELDS]
    rows.append([f"{LEAD}, calibration error", *(f"{error:.3f}" for error in errors)])
    print(f"base version {base_version().id}\n")
    print_table(["public_test.tsv", *FIELDS], rows)

    slices = {"all": np.ones(len(test["text"]), bool), "text not in training": ~np.isin(test["text"], training["text"])}
    slices |= {f"genre {genre}": test["genre"] == genre for genre in sorted(set(test["genre"]))}
    systems = [answers("act"), peers["act"].predict(peer.vectors(test["text"]))]
    rows = [
        [name, kept.sum(), *(with_interval((labels == test["act"])[kept], test["doc_id"][kept]) for labels in systems)]
        for name, kept in slices.items()
    ]
    trial = _columns(base_version().tables["trial"])
    kept = (trial["source"] == "gutenberg-books") & (trial["field"] == "act")
    is_right = (trial["label"] == trial["silver_label"])[kept]
    rows.append(
        ["two held-out novels (trial version)", kept.sum(), with_interval(is_right, trial["doc_id"][kept]), "-"]
    )
    print_table(["act accuracy (95% interval)", "sentences", LEAD, "SVM"], rows)

    # GUM calls any clause with a modal `sub`, which counts as `frag`; the guidelines call it `decl`.
    subjunctives = [tree.comments["text"] for tree in read_conllu(gum) if tree.comments["s_type"] == "sub"]
    slices = {"GUM form": np.ones(len(on_gum["text"]), bool), "without `sub`": ~np.isin(on_gum["text"], subjunctives)}
    systems = [on_gum["label"], peers["form"].predict(peer.vectors(on_gum["text"]))]
    rows = [
        [name, kept.sum(), *(pair(on_gum["form"][kept], labels[kept]) for labels in systems)]
        for name, kept in slices.items()
    ]
    print_table(["test", "sentences", LEAD, "SVM"], rows)


def score_dialogue_acts(corpora: Path, work: Path, name: str, column: str) -> None:
    """A copy of the project gets one more field and a CSV of examples, as a user's would."""
    project = copy_project(work / "project")
    with (project / "seeds/silver/fields.csv").open("a", encoding="utf-8") as fields:
        fields.write("dialogue_act,The corpus's own tag\n")
    with (work / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["source", "genre", "doc_id", "speaker", "text", "dialogue_act"])
        for split in ("train.tsv.gz", "test.tsv"):
            for row in read_table(corpora / "data/eval" / name / split, [column]).to_pylist():
                doc_id = f"{split[:4]}/{row['conversation_id']}"
                writer.writerow([name, "meeting", doc_id, row["speaker"], row["text"], row[column]])
    variables, database = {"silver": str(work / f"{name}.csv"), "measure_only": True}, work / f"{name}.duckdb"
    run_dbt("run", "--select", "+silver_examples", variables=variables, database=database, project=project)
    with connect(database) as connection:
        examples = Examples.from_table(
            connection.sql("from silver_examples where source = ?", params=[name]).to_arrow_table()
        )
    is_test = np.array(pc.starts_with(examples.column("doc_id"), "test/"))
    training, test = examples.where(~is_test), examples.where(is_test)
    predicted = np.array(train_version(training, models=[LEAD]).predict(test)["label"])
    peer = _Peer(np.array(training.column("text")))
    by_peer = peer.fit(np.array(training.labels("dialogue_act"))).predict(peer.vectors(np.array(test.column("text"))))
    gold = np.array(test.labels("dialogue_act"))
    print_table(
        ["test", "sentences", LEAD, "SVM"],
        [[f"{name} {column}", len(gold), pair(gold, predicted), pair(gold, by_peer)]],
    )


class _Peer:
    def __init__(self, texts: np.ndarray) -> None:
        vectorizer = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\w+|[^\w\s]", sublinear_tf=True)
        self.training, self.vectors = vectorizer.fit_transform(texts), vectorizer.transform

    def fit(self, labels: np.ndarray) -> LinearSVC:
        return LinearSVC(random_state=0, tol=0.01).fit(self.training, labels)


def _columns(table: pa.Table) -> Columns:
    return {name: np.array(table[name]) for name in table.column_names}
