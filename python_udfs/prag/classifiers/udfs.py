"""The classifiers' SQL functions."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import pyarrow as pa

from prag.functions import Function
from prag.paths import BASE_MODEL, LABEL_RULES, archive_id

SENTENCE = (
    "sentence_id varchar, doc_key varchar, position integer, slots varchar[], terms varchar[], turn_terms varchar[]"
)
SENTENCES = f"struct({SENTENCE})[]"
EXAMPLES = f"struct({SENTENCE}, source varchar, doc_id varchar, fold integer, labels map(varchar, varchar))[]"
PREDICTIONS = (
    "struct(sentence_id varchar, model varchar, field varchar, label varchar, confidence double, runner_up varchar, "
    "margin double, is_overruled boolean, evidence struct(part integer, amount float)[])[]"
)
PARTS = "struct(part integer, description varchar, sentence_id varchar)[]"
RUNS = (
    "struct(fold integer, is_shuffled boolean, is_first_fold boolean, model varchar, size_bytes bigint, "
    f"ms_per_sentence double, predictions {PREDICTIONS}, parts {PARTS})[]"
)
MODEL_TABLES = {
    "describe": "model varchar, is_lead boolean, heading varchar, step varchar, separator varchar",
    "weights": "field varchar, label varchar, features integer[], hundredths smallint[]",
    "nodes": "field varchar, node integer, parent integer, test varchar, label varchar, "
    "count_label integer, count_examples integer",
    "options": "model varchar, options varchar, field varchar, accuracy double, plain_accuracy double",
    "memory": "sentence_id varchar, source varchar, doc_id varchar, position integer, slots varchar[], labels varchar",
}
CODE = (Path(__file__).parent, LABEL_RULES)


def _function(name: str, parameters: tuple[str, ...], returns: str, reads_database: bool = True) -> Function:
    def body(*arguments: Any) -> Any:  # numba is imported only once a model needs it
        result = getattr(import_module("prag.classifiers.sql_bodies"), name)(*arguments)
        pa.default_memory_pool().release_unused()
        return result

    return Function(f"prag_{name}", parameters, returns, body, CODE, reads_database)


def _load_base() -> None:
    """Labels one blank sentence, which loads numba, the kernels and the weights."""
    from prag.classifiers.examples import Examples
    from prag.classifiers.interface import LEAD
    from prag.classifiers.version import base_version

    blank = {"sentence_id": "", "doc_key": "", "slots": ["genre=story"], "terms": [""], "turn_terms": [""]}
    base_version().predict(Examples(pa.Table.from_pylist([blank])), [LEAD])


def _base_version(rows: pa.Array) -> pa.Array:
    return pa.repeat(archive_id(BASE_MODEL.read_bytes()), len(rows))


FUNCTIONS = [
    Function("prag_base_version", ("boolean",), "varchar", _base_version, (BASE_MODEL,)),
    replace(_function("classify", ("varchar", "boolean", SENTENCES), PREDICTIONS), warm_up=_load_base),
    _function("train", (EXAMPLES,), "struct(model_version varchar, archive blob)", reads_database=False),
    _function("validate", (EXAMPLES,), RUNS, reads_database=False),
    _function("parts", ("varchar", "varchar"), PARTS),
    *(_function(name, ("varchar",), f"struct({columns})[]") for name, columns in MODEL_TABLES.items()),
]
