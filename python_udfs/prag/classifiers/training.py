"""Trains a version from examples."""

import zlib

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.classifiers.examples import NO_LABEL, Examples, codes_in
from prag.classifiers.interface import LEAD, Schema, Training, classifier_types
from prag.classifiers.memory import Memory, remember
from prag.classifiers.reading import Reading, calibrate
from prag.classifiers.version import Version

GENRE_HIDDEN_EVERY = 5  # documents, so that the models also work where the user gives no genre


def schema_for(examples: Examples, fields: list[str] | None = None, base: Version | None = None) -> Schema:
    """The classes met in the examples or the base. The previous act is the context; without acts, the first field."""
    earlier = base.schema.classes if base else {}
    classes = {}
    for field in fields or list(earlier) or examples.fields():
        if labels := {*earlier.get(field, []), *examples.labels(field).drop_null().unique().to_pylist()}:
            classes[field] = sorted(labels)
    return Schema(classes, "act" if "act" in classes else next(iter(classes)))


def train_version(
    examples: Examples,
    base: Version | None = None,
    calibration: Examples | None = None,
    schema: Schema | None = None,
    models: list[str] | None = None,
) -> Version:
    """Trains every model, or `models`, deterministically.

    With a `base`, the perceptron starts from its weights and the memory keeps its examples. Confidences are fitted
    on `calibration`, sentences kept out of `examples`; without it they are the base's. Optional columns of
    `examples`: `has_text` (default true), and `teacher_<field>`, class probabilities on distilled rows.
    """
    schema = schema or schema_for(examples, base=base)
    training = prepare_training(examples, schema, base)
    has_text = np.array(examples.column("has_text")) if "has_text" in examples.table.column_names else True
    remembered = remember(training, np.broadcast_to(has_text, len(examples)), base.tables["memory"] if base else None)
    fields = [{"field": f, "labels": c, "is_context": f == schema.context_field} for f, c in schema.classes.items()]
    tables = {"fields": pa.Table.from_pylist(fields), "memory": remembered}
    memory = Memory(remembered, schema)
    for name, kind in classifier_types().items():
        if models is None or name in models:
            tables |= kind.train(training, memory, base.models.get(name) if base else None)
    version = Version(tables)
    if calibration is not None and len(calibration):
        return version.with_calibrations({n: calibrate([Reading(m, calibration)]) for n, m in version.models.items()})
    return calibrated_like(version, base) if base else version


def train_calibrated(examples: Examples, is_trial: np.ndarray, schema: Schema) -> Version:
    """Fits confidences on the trial rows with a version that has not seen them, then trains on everything."""
    version = train_version(examples, schema=schema)
    if is_trial.all() or not is_trial.any():
        return version
    return calibrated_like(version, train_version(examples.where(~is_trial), None, examples.where(is_trial), schema))


def calibrated_like(version: Version, other: Version) -> Version:
    return version.with_calibrations({name: other.calibrations(name) for name in version.models})


def prepare_training(examples: Examples, schema: Schema, base: Version | None = None) -> Training:
    targets = {field: examples.label_codes(field, classes) for field, classes in schema.classes.items()}
    shares = {f: np.eye(len(c) + 1, len(c), dtype=np.float32)[targets[f]] for f, c in schema.classes.items()}
    is_distilled = np.zeros(len(examples), bool)
    for field in [field for field in schema.classes if f"teacher_{field}" in examples.table.column_names]:
        column = examples.column(f"teacher_{field}")
        is_distilled = np.array(column.is_valid())
        shares[field][is_distilled] = column.flatten().to_numpy().reshape(-1, len(schema.classes[field]))
        targets[field][is_distilled] = shares[field][is_distilled].argmax(axis=1)

    context_classes = schema.classes[schema.context_field]
    context = targets[schema.context_field]
    if base and (context == NO_LABEL).any():
        guesses = base.predict(examples, [LEAD]).filter(pc.field("field") == schema.context_field)["label"]
        context = np.where(context == NO_LABEL, codes_in(guesses, pa.array(context_classes)), context)
    previous = np.roll(context, 1).astype(np.int64)
    previous[examples.opens_document | (previous == NO_LABEL)] = len(context_classes)

    keys = examples.column("doc_key").unique().to_pylist()
    is_chosen = np.array([zlib.crc32(key.encode()) % GENRE_HIDDEN_EVERY == 0 for key in keys], bool)
    genres = examples.slot("genre").fill_null("story")
    hides_genre = is_chosen[examples.documents] & np.array(pc.not_equal(genres, "story"))
    hides_genre |= np.array(pc.equal(genres, "unknown"))
    return Training(examples, schema, targets, previous, hides_genre, is_distilled, shares)
