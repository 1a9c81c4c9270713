"""Trains a version on top of the shipped base, and decides whether it becomes current."""

from statistics import fmean
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from prag.classifiers.examples import Examples
from prag.classifiers.interface import LEAD
from prag.classifiers.memory import NO_GENRE
from prag.classifiers.training import train_version
from prag.classifiers.version import Version, base_version, load_version
from prag.errors import PragError
from prag.store.journal import now
from prag.store.tables import insert_rows

Score = dict[str, Any]  # a row of `store.version_scores`
WRITTEN = "written silver"
MOST_FORGOTTEN = 0.01  # of the base's accuracy on the written silver
FEWEST_FOR_CALIBRATION = 200


def train_on_top(examples: Examples, base: Version) -> Version:
    """Learns from the rows with no `test`; the user's held-out rows stay as context, without their labels."""
    learned = _labelled_only(examples, pc.is_null(examples.column("test")))
    own = _labelled_only(examples, pc.equal(examples.column("test"), "own"))
    return train_version(learned, base, own if _count_labelled(own) >= FEWEST_FOR_CALIBRATION else None)


def compare(examples: Examples, version: Version, rival: Version, base: Version) -> list[Score]:
    """The perceptron's accuracy by test and field, for a new version, the current one and the base."""
    scores = []
    names = sorted(examples.column("test").drop_null().unique().to_pylist())
    tests = {name: _labelled_only(examples, pc.equal(examples.column("test"), name)) for name in names}
    if WRITTEN in tests:
        tests["written, no genre"] = _without_genre(tests[WRITTEN])
    for test, held_out in tests.items():
        versions = {"accuracy": version, "rival_accuracy": rival, "base_accuracy": base}
        predictions = {name: each.predict(held_out, [LEAD]) for name, each in versions.items()}
        for field in base.schema.classes:
            answers = held_out.labels(field)
            if count := len(answers.drop_null()):
                scores.append({"test": test, "field": field, "count_rows": count, "rival_version": rival.id})
                for name, table in predictions.items():
                    labels = table.filter(pc.field("field") == field)["label"]
                    scores[-1][name] = pc.sum(pc.equal(labels, answers)).as_py() / count
    return scores


def objection(scores: list[Score]) -> str | None:
    """Why the new version may not become current. Accuracies are means over the fields."""
    tests = {score["test"] for score in scores}
    if not tests:
        return "there are no held-out rows to test it on"

    def gain(test: str, over: str) -> float:
        return round(fmean(score["accuracy"] - score[over] for score in scores if score["test"] == test), 9)

    if "own" in tests and gain("own", "rival_accuracy") < 0:
        return "it is worse than the current version on your held-out rows"
    if sum(gain(test, "rival_accuracy") for test in tests) < 0:
        advice = "" if "own" in tests else " (none is yours: route with an audit, or mark more sheet rows `checked`)"
        return f"it is worse than the current version on the held-out rows as a whole{advice}"
    if WRITTEN in tests and gain(WRITTEN, "base_accuracy") < -MOST_FORGOTTEN:
        return "it has lost more than a point of what the base knew"
    return None


def train_next(connection: DuckDBPyConnection) -> tuple[str, list[Score], str | None]:
    """Stores a new version with its scores, and makes it current unless there is an objection, which is returned."""
    examples = Examples.from_table(connection.sql("from version_examples").to_arrow_table())
    count = _count_labelled(_labelled_only(examples, pc.is_null(examples.column("test"))))
    if not count:
        raise PragError("there is nothing to learn from: no answer, correction or silver file beyond the held-out rows")
    [(current,)] = connection.execute("select model_version from current_version").fetchall()
    version = train_on_top(examples, base_version())
    scores = compare(examples, version, load_version(connection, current), base_version())
    reason = objection(scores)
    documents = examples.table.filter(pc.field("source") != "written")["doc_id"].unique().to_pylist()
    connection.begin()
    connection.execute(
        "insert or ignore into store.model_versions (model_version, archive, base_version, count_examples, doc_ids) "
        "values (?, ?, ?, ?, ?)",
        [version.id, version.to_bytes(), base_version().id, count, sorted(documents)],
    )
    scored = {"model_version": version.id, "scored_at": now()}
    insert_rows(connection, "version_scores", [score | scored for score in scores])
    if not reason and version.id != current:
        _choose(connection, version.id, "no worse on held-out rows")
    connection.commit()
    return version.id, scores, reason


def use_version(connection: DuckDBPyConnection, name: str) -> None:
    """Goes back to `base` or to a version that has been current."""
    rows = connection.execute(
        "select is_base, has_passed from version_history where model_version = $1 or (is_base and $1 = 'base')", [name]
    ).fetchall()
    if not rows:
        raise PragError(f"there is no version {name!r}; `prag versions` lists them")
    [(is_base, has_passed)] = rows
    if not has_passed:
        raise PragError(f"version {name} was worse on held-out rows, so it cannot be current")
    _choose(connection, None if is_base else name, "chosen by the user")


def _choose(connection: DuckDBPyConnection, model_version: str | None, reason: str) -> None:
    insert_rows(connection, "version_choices", [{"chosen_at": now(), "model_version": model_version, "reason": reason}])


def _labelled_only(examples: Examples, is_wanted: pa.Array) -> Examples:
    """The documents that have a wanted row with labels, and labels on those rows alone."""
    wanted = np.array(pc.and_(is_wanted.fill_null(False), examples.column("labels").is_valid()))
    labels = examples.column("labels").take(pa.array(np.arange(len(examples)), mask=~wanted))
    table = examples.table.drop_columns("labels").append_column("labels", labels)
    return Examples(table).where(np.isin(examples.documents, examples.documents[wanted]))


def _without_genre(examples: Examples) -> Examples:
    """What a version learned from text with no genre shows only on such text."""
    prose = examples.where(np.array(pc.not_equal(examples.slot("genre"), "story")))
    slots = prose.column("slots")
    hidden = pa.ListArray.from_arrays(slots.offsets, pc.replace_substring_regex(slots.values, "^genre=.*", NO_GENRE))
    return Examples(prose.table.drop_columns("slots").append_column("slots", hidden))


def _count_labelled(examples: Examples) -> int:
    return len(examples) - examples.table["labels"].null_count
