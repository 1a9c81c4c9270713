"""Makes a sentence's labels agree with each other, by the seed `label_rules`."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from prag.classifiers.examples import Examples
from prag.classifiers.interface import Schema
from prag.paths import LABEL_RULES
from prag.text.reading import read_table

CHUNK = 4096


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
    rules = [rule for rule in label_rules() if all(c.name in probabilities or c.name in slots for c in rule)]
    fields = [field for field in probabilities if any(c.name == field for rule in rules for c in rule)]
    if not fields:
        return labels, probabilities
    probabilities = probabilities | {field: probabilities[field].copy() for field in fields}
    combinations = np.array(list(product(*(range(len(schema.classes[field])) for field in fields))))
    named = [{f: schema.classes[f][code] for f, code in zip(fields, codes, strict=True)} for codes in combinations]
    contexts = pa.table(slots | {"rows": np.arange(len(examples))}).group_by(list(slots), use_threads=False)
    for context in (
        contexts.aggregate([("rows", "list")]).to_pylist() if slots else [{"rows_list": range(len(examples))}]
    ):
        allowed = combinations[[obeys(row | context, rules) for row in named]]
        rows = np.array(context["rows_list"])
        for start in range(0, len(rows) if len(allowed) else 0, CHUNK):
            chunk = rows[start : start + CHUNK]
            joint = np.ones((len(chunk), len(allowed)))
            for field, codes in zip(fields, allowed.T, strict=True):
                joint *= (probabilities[field][chunk] + 1e-12)[:, codes]
            joint /= joint.sum(axis=1, keepdims=True)
            best = joint.argmax(axis=1)
            for field, codes in zip(fields, allowed.T, strict=True):
                labels[field][chunk] = codes[best]
                probabilities[field][chunk] = joint @ np.eye(len(schema.classes[field]))[codes]
    return labels, probabilities


def obeys(row: Mapping[str, str | None], rules: list[list[Condition]]) -> bool:
    return all(rule[-1].holds(row) or not all(condition.holds(row) for condition in rule[:-1]) for rule in rules)
