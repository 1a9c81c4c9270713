"""The licence gate: which sources may train what."""

from collections.abc import Mapping
from typing import Literal

from prag.errors import PragError
from prag.paths import PROJECT
from prag.text.reading import read_table

Level = Literal["measure", "local", "ship"]
LEVELS = ("measure", "local", "ship")  # each allows all that the ones before it do
LICENCES = PROJECT / "seeds" / "silver" / "licences.csv"
PURPOSES = {"local": "a model that labels your text", "ship": "a model that is distributed"}


def source_levels() -> dict[str, str]:
    levels: dict[str, str] = {}
    for row in read_table(LICENCES, ["source", "level"]).to_pylist():
        source, level = (row["source"] or "").strip().lower(), (row["level"] or "").strip().lower()
        if level not in LEVELS:
            raise PragError(f"{LICENCES}, row {row['row_number']}: level {level!r} is none of {', '.join(LEVELS)}")
        if levels.setdefault(source, level) != level:
            raise PragError(f"{LICENCES}, row {row['row_number']}: {source!r} already has the level {levels[source]}")
    return levels


def require_licence(places: Mapping[str, str], needed: Level) -> None:
    """Raises unless every source (mapped to where it was met) is listed at `needed` or above."""
    levels = source_levels()
    for source, place in sorted(places.items()):
        if source not in levels:
            raise PragError(
                f"{place}: the source {source!r} has no licence. If the data is yours, "
                f"add the row `{source},local,own data,` to seeds/silver/licences.csv"
            )
        if LEVELS.index(levels[source]) < LEVELS.index(needed):
            raise PragError(
                f"{place}: the licence of {source!r} has the level `{levels[source]}`, "
                f"so it may not train {PURPOSES[needed]}. To score models on such silver, set the var measure_only"
            )
