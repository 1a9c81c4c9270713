"""The vars that the database remembers."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from prag.errors import PragError


@dataclass(frozen=True)
class Settings:
    texts: str | None = None  # the sample, wherever the project is
    one_sentence_per_row: bool = False
    silver: list[str] = field(default_factory=list)
    measure_only: bool = False
    gum: list[str] = field(default_factory=list)


def remembered_settings(connection: DuckDBPyConnection) -> Settings:
    rows = connection.execute("select name, value from store.settings").fetchall()
    return Settings(**{name: json.loads(value) for name, value in rows})


def remember(connection: DuckDBPyConnection, settings: Settings) -> None:
    connection.execute("delete from store.settings")
    rows = [(name, json.dumps(value)) for name, value in asdict(settings).items()]
    connection.executemany("insert into store.settings values (?, ?)", rows)


def with_variables(settings: Settings, variables: dict[str, Any]) -> Settings:
    """The settings, changed by the vars given. A switch describes its files, so other files reset it."""
    given = {name: value for name, value in variables.items() if value is not None}
    if "texts" in given:
        if not isinstance(given["texts"], str) or not given["texts"].strip():
            raise PragError(f"the var texts must name one file, folder or glob, not {given['texts']!r}")
        if (texts := _absolute(given["texts"])) != settings.texts:
            settings = replace(settings, texts=texts, one_sentence_per_row=False)
    if "silver" in given and (silver := _locations("silver", given["silver"])) != settings.silver:
        settings = replace(settings, silver=silver, measure_only=False)
    if "gum" in given:
        settings = replace(settings, gum=_locations("gum", given["gum"]))
    switches: dict[str, Any] = {
        name: _switch(name, given[name]) for name in ("one_sentence_per_row", "measure_only") if name in given
    }
    return replace(settings, **switches)


def _absolute(location: str) -> str:
    return str(Path(location).expanduser().absolute())


def _locations(name: str, value: Any) -> list[str]:
    locations = value if isinstance(value, list) else [value]
    if not all(isinstance(location, str) for location in locations):
        raise PragError(f"the var {name} must be a file, folder or glob, or a list of them, not {value!r}")
    return [_absolute(location) for location in locations if location]


def _switch(name: str, value: Any) -> bool:
    if str(value).lower() not in {"true", "false"}:
        raise PragError(f"the var {name} must be true or false, not {value!r}")
    return str(value).lower() == "true"
