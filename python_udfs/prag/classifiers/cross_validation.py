"""Five-fold cross-validation by document, and the shuffled-label control."""

import time
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.classifiers.calibration import Calibration
from prag.classifiers.examples import Examples
from prag.classifiers.interface import Classifier, Schema
from prag.classifiers.reading import Reading, calibrate
from prag.classifiers.training import train_version
from prag.classifiers.version import as_parquet


class Run(NamedTuple):
    """One model of one fold."""

    fold: int
    is_shuffled: bool
    reading: Reading
    seconds: float


def cross_validate(examples: Examples, schema: Schema) -> list[dict]:
    """For each fold and model: its predictions for the fold, the parts that they cite, its size and its speed."""
    folds = examples.column("fold").to_numpy()
    labelled_folds = [set(folds[np.array(examples.labels(field).is_valid())].tolist()) for field in schema.classes]
    # A fold can be scored if the others hold examples of every field.
    usable = [fold for fold in np.unique(folds).tolist() if all(found - {fold} for found in labelled_folds)]

    def run_fold(fold: int, is_shuffled: bool) -> list[Run]:
        training, test = examples.where(folds != fold), examples.where(folds == fold)
        version = train_version(_shuffled(training) if is_shuffled else training, schema=schema)
        runs = []
        for model in version.models.values():
            start = time.perf_counter()
            # The rules between fields know things that shuffled labels do not.
            reading = Reading(model, test, is_coherent=not is_shuffled)
            runs.append(Run(fold, is_shuffled, reading, time.perf_counter() - start))
            reading.release()
        del version, model, training
        pa.default_memory_pool().release_unused()
        return runs

    def report(run: Run, runs: list[Run]) -> dict:
        model = run.reading.model
        # A fold's confidences are fitted on the other folds.
        others = [r.reading for r in runs if r.reading.model.name == model.name and r.fold != run.fold]
        calibrations = calibrate(others) if others else dict.fromkeys(schema.classes, Calibration())
        predictions = run.reading.predictions(calibrations)
        cited = pc.unique(pc.struct_field(pc.list_flatten(predictions["evidence"]), "part"))
        is_first = run.fold == usable[0] and not run.is_shuffled
        return {
            "fold": run.fold,
            "is_shuffled": run.is_shuffled,
            "is_first_fold": run.fold == usable[0],
            "model": model.name,
            "size_bytes": _size(model) if is_first else None,
            "ms_per_sentence": 1000 * run.seconds / len(run.reading.examples),
            "predictions": predictions,
            "parts": numbered_parts(model).take(cited),
        }

    control = [report(run, []) for fold in usable[:1] for run in run_fold(fold, is_shuffled=True)]
    runs = [run for fold in usable for run in run_fold(fold, is_shuffled=False)]
    return [report(run, runs) for run in runs] + control


def numbered_parts(model: Classifier) -> pa.Table:
    parts = model.parts()
    ids = parts["sentence_id"] if "sentence_id" in parts.column_names else pa.nulls(len(parts), pa.string())
    return pa.table(
        {"part": np.arange(len(parts), dtype=np.int32), "description": parts["description"], "sentence_id": ids}
    )


def _shuffled(examples: Examples) -> Examples:
    labels = examples.column("labels").take(np.random.default_rng(0).permutation(len(examples)))
    return Examples(examples.table.drop_columns("labels").append_column("labels", labels))


def _size(model: Classifier) -> int:
    names = [name for name in model.tables if name.startswith(f"{model.name}_")] + ["memory"] * model.reads_memory
    return sum(len(as_parquet(model.tables[name])) for name in names)
