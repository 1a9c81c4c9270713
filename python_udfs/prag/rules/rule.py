"""A rule, as English and as SQL."""

from dataclasses import dataclass
from typing import Any

from sqlglot import exp

from prag.rules.atoms import Atom, places


@dataclass(frozen=True)
class Rule:
    """Gives a word labelled `old_deprel` the head at the place `new_head` and a label, if all its atoms hold."""

    old_deprel: str
    new_head: str
    new_deprel: str
    atoms: tuple[Atom, ...]
    fixed: int = 0
    broken: int = 0
    pass_number: int = 1
    rule_number: int = 1
    examples: str = ""  # arcs, such as nsubj(said, fox)
    example_sentences: tuple[str, ...] = ()

    def predicate(self) -> str:
        """True of the rows of `token_atoms` that the rule matches."""
        tests = [atom.predicate() for atom in (Atom("word", "deprel", self.old_deprel), *self.atoms)]
        if self.new_head != "head":
            target = exp.column(f"{self.new_head}_position", "word")
            tests.append(target.neq(exp.column("position", "word")))  # which is null where there is no such word
            if self.new_deprel == self.old_deprel:
                tests.append(target.neq(exp.column("head_position", "word")))
        return exp.and_(*tests).sql("duckdb")

    def sentence(self) -> str:
        conditions = [atom.sentence() for atom in self.atoms]
        condition = " and ".join(filter(None, [", ".join(conditions[:-1]), conditions[-1]]))
        if self.new_head == "head":
            return f"Relabel {self.old_deprel} as {self.new_deprel} when {condition}."
        label = "" if self.new_deprel == self.old_deprel else f", as {self.new_deprel},"
        return f"Attach {self.old_deprel} to {places()[self.new_head]['phrase']}{label} when {condition}."

    def row(self) -> dict[str, Any]:
        """As the SQL macros and the store take it."""
        row = {name: value for name, value in vars(self).items() if name != "atoms"}
        return row | {"rule_id": str(self.rule_number), "sentence": self.sentence(), "predicate": self.predicate()}
