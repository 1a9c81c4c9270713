"""Trains the shipped base version on the silver and on the teacher's labels."""

import numpy as np
import pyarrow as pa

from prag.classifiers.examples import Examples
from prag.classifiers.interface import LEAD
from prag.classifiers.staleness import FINGERPRINTS
from prag.classifiers.training import calibrated_like, schema_for, train_version
from prag.classifiers.version import Version
from prag.distillation.cache import cached_labels
from prag.distillation.workshop import Workshop

COLUMNS = "sentence_id, doc_key, doc_id, position, slots, terms, turn_terms"


def base_examples(workshop: Workshop) -> Examples:
    """All that the base may learn from. Only the written silver has text that every user can see."""
    silver = workshop.query(
        f"select {COLUMNS}, source, labels, source = 'written' as has_text, base_part = 'tuning' as is_tuning "
        "from silver_examples where not is_held_out"
    )
    passages = workshop.query(
        f"select {COLUMNS}, text, false as has_text, false as is_tuning from corpus_examples where origin = 'input'"
    )
    rows = passages.select(["doc_id", "position", "text"]).to_pylist()
    for name, column in cached_labels(rows, schema_for(Examples(silver)).classes).items():
        passages = passages.append_column(name, column)
    print(f"{len(silver)} silver sentences; {len(passages) - column.null_count} of {len(passages)} others have labels")
    return Examples.from_table(pa.concat_tables([silver, passages.drop_columns("text")], promote_options="permissive"))


def train_base(workshop: Workshop) -> Version:
    """A trial version without the tuning documents gives the calibration, and scores on unseen novels."""
    examples = base_examples(workshop)
    is_tuning = np.array(examples.column("is_tuning"))
    tuning = examples.where(is_tuning)
    trial = train_version(examples.where(~is_tuning), calibration=tuning)
    predicted = trial.predict(tuning, [LEAD])
    fields = list(trial.schema.classes)
    results = {
        "source": pa.concat_arrays([tuning.column("source")] * len(fields)),
        "doc_id": pa.concat_arrays([tuning.column("doc_id")] * len(fields)),
        "field": predicted["field"],
        "silver_label": pa.concat_arrays([tuning.labels(field) for field in fields]),
        "label": predicted["label"],
        "confidence": predicted["confidence"],
    }
    version = calibrated_like(train_version(examples), trial)
    return Version({**version.tables, "trial": pa.table(results), "fingerprints": workshop.query(FINGERPRINTS)})
