"""Settles a sentence's labels when people, Claude and the small models each gave some, within `label_rules`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from prag.classifiers.coherence import label_rules, obeys

PERSON, CLAUDE, MODEL, RUNNER_UP, ANY_LABEL = range(1, 6)


class Opinion(NamedTuple):
    precedence: int
    field: str
    label: str


def settle(opinions: Iterable[Opinion], slots: Mapping[str, str]) -> dict[str, str]:
    """Each field's label of first precedence, but for the least change that a broken rule calls for."""
    ranked = sorted(opinions)
    labels = {opinion.field: opinion.label for opinion in reversed(ranked)}
    names = {condition.name for rule in label_rules() for condition in rule}
    known = tuple((name, value) for name, value in slots.items() if name in names and name not in labels)
    return labels | _coherent(tuple(opinion for opinion in ranked if opinion.field in names), known)


@lru_cache(maxsize=4096)
def _coherent(ranked: tuple[Opinion, ...], slots: tuple[tuple[str, str], ...]) -> dict[str, str]:
    choices: dict[str, dict[str, int]] = {}
    for opinion in ranked:
        choices.setdefault(opinion.field, {}).setdefault(opinion.label, opinion.precedence)
    rules = [rule for rule in label_rules() if {c.name for c in rule} <= {*choices, *dict(slots)}]
    consequences = {rule[-1].name for rule in rules}
    first = {field: next(iter(labels)) for field, labels in choices.items()}
    if obeys(first | dict(slots), rules):
        return first

    def harm(row: dict[str, str]) -> tuple[int, ...]:
        """Spare people, then Claude; then change what rules conclude before what they start from."""
        changed = [field for field in row if row[field] != first[field]]
        overruled = [choices[field][first[field]] for field in changed]
        premises = len(set(changed) - consequences)
        return overruled.count(PERSON), overruled.count(CLAUDE), premises, sum(choices[f][row[f]] for f in row)

    rows = (dict(zip(choices, labels, strict=True)) for labels in product(*choices.values()))
    return min((row for row in rows if obeys(row | dict(slots), rules)), key=harm, default=first)
