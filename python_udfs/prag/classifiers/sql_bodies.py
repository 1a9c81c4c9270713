"""What the classifier functions do: Arrow in, Arrow out."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from prag.classifiers.cross_validation import cross_validate, numbered_parts
from prag.classifiers.examples import Examples
from prag.classifiers.interface import LEAD
from prag.classifiers.training import schema_for, train_calibrated
from prag.classifiers.version import Version, load_version


def classify(cursor: DuckDBPyConnection, versions: pa.Array, reads_terms: pa.Array, groups: pa.Array) -> pa.Array:
    """Each row holds whole documents. Returns their predictions by the models that do, or do not, read terms."""
    results = []
    for model_version, wants_terms, group in zip(versions.to_pylist(), reads_terms.to_pylist(), groups, strict=True):
        version = load_version(cursor, model_version)
        models = [name for name, model in version.models.items() if model.reads_terms == wants_terms]
        results.append(version.predict(_examples(group), models))
    return _lists(results)


def train(groups: pa.Array) -> pa.Array:
    versions = []
    for examples in map(_examples, groups):
        versions.append(train_calibrated(examples, examples.column("fold").to_numpy() == 0, schema_for(examples)))
    return pa.array([{"model_version": version.id, "archive": version.to_bytes()} for version in versions])


def validate(groups: pa.Array) -> pa.Array:
    results = [cross_validate(examples, schema_for(examples)) for examples in map(_examples, groups)]
    runs = [run for result in results for run in result]
    if not runs:
        return pa.array([[]] * len(results))
    columns = {
        name: _lists([run[name] for run in runs]) if isinstance(value, pa.Table) else pa.array([r[name] for r in runs])
        for name, value in runs[0].items()
    }
    offsets = np.cumsum([0] + [len(result) for result in results])
    return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(columns.values(), list(columns)))


def describe(cursor: DuckDBPyConnection, versions: pa.Array) -> pa.Array:
    """Each model of a version, with the wording of its trace."""
    return pa.array(
        [
            [
                {"model": name, "is_lead": name == LEAD, **model.style._asdict()}
                for name, model in version.models.items()
            ]
            for version in _versions(cursor, versions)
        ]
    )


def parts(cursor: DuckDBPyConnection, versions: pa.Array, models: pa.Array) -> pa.Array:
    pairs = zip(_versions(cursor, versions), models.to_pylist(), strict=True)
    return _lists([numbered_parts(version.models[model]) for version, model in pairs])


def weights(cursor: DuckDBPyConnection, versions: pa.Array) -> pa.Array:
    return _lists([version.tables["perceptron_weights"] for version in _versions(cursor, versions)])


def nodes(cursor: DuckDBPyConnection, versions: pa.Array) -> pa.Array:
    return _lists([version.tables["igtree_nodes"].drop_columns("counts") for version in _versions(cursor, versions)])


def options(cursor: DuckDBPyConnection, versions: pa.Array) -> pa.Array:
    """What each memory model chose for each field, and what that gained over its plain form."""
    results = []
    for version in _versions(cursor, versions):
        rows = []
        for model in [model for model in version.models if f"{model}_options" in version.tables]:
            for row in version.tables[f"{model}_options"].to_pylist():
                fixed = {name: row.pop(name) for name in ("field", "accuracy", "plain_accuracy")}
                chosen = ", ".join(f"{name}: {value}" for name, value in row.items() if not isinstance(value, list))
                rows.append({"model": model, "options": chosen, **fixed})
        results.append(rows)
    return pa.array(results)


def memory(cursor: DuckDBPyConnection, versions: pa.Array) -> pa.Array:
    tables = []
    for version in _versions(cursor, versions):
        table = version.tables["memory"]
        labels = [pc.binary_join_element_wise(field, table[f"label_{field}"], "=") for field in version.schema.classes]
        joined = pc.binary_join_element_wise(*labels, " ", null_handling="skip")
        tables.append(
            table.select(["sentence_id", "source", "doc_id", "position", "slots"]).append_column("labels", joined)
        )
    return _lists(tables)


def _versions(cursor: DuckDBPyConnection, versions: pa.Array) -> list[Version]:
    return [load_version(cursor, model_version) for model_version in versions.to_pylist()]


def _examples(group: pa.ListScalar) -> Examples:
    return Examples.from_table(pa.Table.from_struct_array(group.values))


def _lists(tables: list[pa.Table]) -> pa.Array:
    """One list of structs per table."""
    rows = pa.concat_tables(tables, promote_options="permissive")
    structs = pa.StructArray.from_arrays([column.combine_chunks() for column in rows.columns], rows.column_names)
    return pa.ListArray.from_arrays(np.cumsum([0] + [len(table) for table in tables]), structs)
