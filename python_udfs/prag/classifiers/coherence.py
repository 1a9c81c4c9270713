"""Makes a sentence's labels agree with each other, by the seed `label_rules`."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from prag.classifiers.examples import Examples
from prag.classifiers.interface import Schema
from prag.paths import LABEL_RULES
from prag.text.reading import read_table

CHUNK = 1024
Context = tuple[tuple[str, str], ...]  # slots and their values


class Condition(NamedTuple):
    name: str  # a field or a slot
    labels: list[str]  # a leading `not` turns it round

    def holds(self, row: Mapping[str, str | None]) -> bool:
        return (row[self.name] in self.labels) != (self.labels[:1] == ["not"])


@cache
def label_rules() -> list[list[Condition]]:
    """Each rule's conditions, and last its consequence."""
    columns = [("first_name", "first_labels"), ("second_name", "second_labels"), ("then_field", "then_labels")]
    rows = read_table(LABEL_RULES, [name for pair in columns for name in pair], may_be_empty=True).to_pylist()
    return [
        [Condition(row[name], (row[labels] or "").split()) for name, labels in columns if row[name]] for row in rows
    ]


def cohere(
    probabilities: dict[str, np.ndarray], schema: Schema, examples: Examples
) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
    """The likeliest combination of labels that breaks no rule, and the probabilities given that none is broken."""
    labels = {field: shares.argmax(axis=1) for field, shares in probabilities.items()}
    others = {condition.name for rule in label_rules() for condition in rule} - probabilities.keys()
    slots = {name: values for name in sorted(others) if (values := examples.slot(name)).null_count == 0}
    rules = _rules_over({*probabilities, *slots})
    fields = [field for field in probabilities if any(c.name == field for rule in rules for c in rule)]
    if not fields:
        return labels, probabilities
    classes = tuple((field, tuple(schema.classes[field])) for field in fields)
    logs = np.log(np.hstack([probabilities[field] for field in fields]) + 1e-12).astype(np.float32)
    shares = np.exp(logs)
    for context, rows in _contexts(slots, len(examples)):
        codes, members = _allowed(classes, context)
        for chunk in np.array_split(rows, len(rows) // CHUNK + 1) if len(codes) else []:
            joint = logs[chunk] @ members.T
            best = joint.argmax(axis=1)
            joint = np.exp(np.maximum(joint - joint.max(axis=1, keepdims=True), -40))
            shares[chunk] = joint @ members / joint.sum(axis=1, keepdims=True)
            for at, field in enumerate(fields):
                labels[field][chunk] = codes[best, at]
    by_field = np.split(
        shares.astype(float).clip(max=1), np.cumsum([len(values) for _, values in classes])[:-1], axis=1
    )
    return labels, probabilities | dict(zip(fields, by_field, strict=True))


def _contexts(slots: dict[str, pa.Array], count: int) -> list[tuple[Context, np.ndarray]]:
    """The rows that share each combination of slot values."""
    if not slots:
        return [((), np.arange(count))]
    groups = pa.table(slots | {"rows": np.arange(count)}).group_by(list(slots), use_threads=False)
    table = groups.aggregate([("rows", "list")])
    contexts = [tuple(row.items()) for row in table.select(list(slots)).to_pylist()]
    return list(zip(contexts, table["rows_list"].to_numpy(), strict=True))


@lru_cache(256)
def _allowed(classes: tuple[tuple[str, tuple[str, ...]], ...], context: Context) -> tuple[np.ndarray, np.ndarray]:
    """The combinations that obey the rules: as class numbers, and as ones among all fields' classes side by side."""
    rules = _rules_over({name for name, _ in (*classes, *context)})
    allowed = [
        codes
        for codes in product(*(range(len(values)) for _, values in classes))
        if obeys({f: values[code] for (f, values), code in zip(classes, codes, strict=True)} | dict(context), rules)
    ]
    numbers = np.array(allowed, int).reshape(-1, len(classes))
    ones = [np.eye(len(values), dtype=np.float32)[numbers[:, at]] for at, (_, values) in enumerate(classes)]
    return numbers, np.hstack(ones)


def _rules_over(names: set[str]) -> list[list[Condition]]:
    return [rule for rule in label_rules() if all(condition.name in names for condition in rule)]


def obeys(row: Mapping[str, str | None], rules: list[list[Condition]]) -> bool:
    return all(rule[-1].holds(row) or not all(condition.holds(row) for condition in rule[:-1]) for rule in rules)
