"""The catalogue of atoms: which property may be asked of which place, and how English says it."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from sqlglot import exp

from prag.errors import PragError
from prag.paths import PROJECT
from prag.text.reading import read_table

SEEDS = PROJECT / "seeds" / "rules"


class Slot(NamedTuple):
    place: str
    property: str


class Atom(NamedTuple):
    """The word at `place` has this value of `property`."""

    place: str
    property: str
    value: str | bool

    def predicate(self) -> exp.Expr:
        column = exp.column(self.property, self.place)
        if isinstance(self.value, bool):
            return column if self.value else exp.not_(column)
        return column.eq(exp.Literal.string(self.value))

    def sentence(self) -> str:
        phrase = properties()[self.property]["phrase_if_false" if self.value is False else "phrase"]
        return f"{places()[self.place]['phrase']} {phrase.format(self.value)}"


@cache
def places() -> dict[str, dict[str, str]]:
    rows = read_table(SEEDS / "rule_places.csv", ["place", "is_context", "phrase"]).to_pylist()
    return {row["place"]: row for row in rows}


@cache
def properties() -> dict[str, dict[str, str]]:
    columns = ["property", "atom_group", "places", "phrase", "phrase_if_false"]
    return {row["property"]: row for row in read_table(SEEDS / "rule_atoms.csv", columns).to_pylist()}


def atom_groups() -> list[str]:
    return list(dict.fromkeys(row["atom_group"] for row in properties().values()))


def is_context(place: str) -> bool:
    """Any rule may ask about a context place; about another, only a rule that attaches its word there."""
    return places()[place]["is_context"].lower() == "true"


def list_slots(moves: Collection[str], without: Collection[str] = ()) -> list[Slot]:
    """In the order that breaks ties: that of the seeds, by property and then by place."""
    slots = []
    for name, row in properties().items():
        wanted = row["places"].split()
        if unknown := set(wanted) - {*places(), "all", "new"}:
            raise PragError(f"{SEEDS / 'rule_atoms.csv'}, row {row['row_number']}: there is no place {min(unknown)!r}")
        for place in places() if row["atom_group"] not in without else ():
            is_wanted = bool({"all", place if is_context(place) else "new"} & set(wanted))
            if is_wanted and (is_context(place) or place in moves):
                slots.append(Slot(place, name))
    return [slot for slot in slots if slot != ("word", "deprel")]  # every rule names its word's label
