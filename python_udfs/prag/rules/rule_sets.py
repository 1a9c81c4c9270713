"""Keeps rule sets: the user's in the store, and the shipped ones in a seed."""

import csv
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from prag.database import connect
from prag.errors import PragError
from prag.paths import PROJECT, database_path
from prag.rules.atoms import SEEDS
from prag.rules.evaluation import Score
from prag.rules.rule import Rule
from prag.rules.workspace import load_seeds_of, render
from prag.store.journal import now, record
from prag.text.reading import read_table

SHIPPED_RULES = SEEDS / "shipped_rules.csv"
VIEWS = ("rules", "rule_evaluation")


@dataclass
class RuleSet:
    name: str
    genre: str | None
    settings: str
    domain: Sequence[Rule]
    general: Collection[Rule]
    scores: Mapping[tuple[str, str], Score]  # by scope and corpus

    def rows(self) -> list[dict[str, Any]]:
        rows = [rule.row() | {"rule_set": self.name, "is_general": rule in self.general} for rule in self.domain]
        return [{name: value for name, value in row.items() if name != "rule_id"} for row in rows]


def shipped_rules(genre: str | None = "story") -> list[dict[str, Any]]:
    """The shipped rules that apply in a genre, as rows of the view `rules` in order of priority."""
    with connect(Path(":memory:")) as connection:
        _create_views(connection)
        rows = connection.sql("from rules where genre is null or genre = $1", params=[genre])
        return rows.order("priority").to_arrow_table().to_pylist()


def check_name(name: str, will_accept: bool) -> None:
    """A trial must not displace a set that is in use."""
    with connect() as connection:
        _create_views(connection)
        query = "select is_shipped from rules where rule_set = $1 and is_accepted limit 1"
        for (is_shipped,) in connection.execute(query, [name]).fetchall():
            if is_shipped:
                raise PragError(f"{name!r} is the name of a shipped rule set; choose another with --name")
            if not will_accept:
                raise PragError(f"the rule set {name!r} is in use; replace it with --accept, or choose another --name")


def store(rule_set: RuleSet, is_accepted: bool) -> None:
    key = {"rule_set": rule_set.name, "induced_at": now()}
    sizes = {"domain": len(rule_set.domain), "general": len(rule_set.general)}
    entry = {
        "rule_sets": [key | {"is_accepted": is_accepted, "genre": rule_set.genre, "settings": rule_set.settings}],
        "rules": [row | key for row in rule_set.rows()],
        "rule_scores": [
            key | {"scope": scope, "corpus": corpus, "count_rules": sizes[scope]} | score._asdict()
            for (scope, corpus), score in rule_set.scores.items()
        ],
    }
    record(database_path(), entry)
    with connect() as connection:
        _create_views(connection)


def ship(rule_set: RuleSet) -> None:
    """Replaces the set's rows in the seed by its general rules, without their sentences, which may be others'."""
    seed = read_table(SHIPPED_RULES, ["rule_set"], may_be_empty=True).drop_columns(["row_number"])
    rows = [row for row in seed.to_pylist() if row["rule_set"] != rule_set.name]
    rows += [row | {"genre": rule_set.genre} for row in rule_set.rows() if row["is_general"]]
    draft = SHIPPED_RULES.with_suffix(".draft")
    with draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, seed.column_names, extrasaction="ignore", lineterminator="\n")
        writer.writeheader()
        writer.writerows(sorted(rows, key=lambda row: row["rule_set"]))
    draft.replace(SHIPPED_RULES)


def _create_views(connection: DuckDBPyConnection) -> None:
    """As dbt would, so that they exist before its first run."""
    for name in VIEWS:
        sql = (PROJECT / "models" / "trees" / f"{name}.sql").read_text(encoding="utf-8")
        load_seeds_of(connection, sql)
        connection.execute(f"create or replace view {name} as {render(sql)}")
