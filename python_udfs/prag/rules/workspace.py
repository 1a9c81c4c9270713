"""Runs the project's own SQL for atoms and rules on token tables, in memory and without dbt's start-up."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

import duckdb
import jinja2
import numpy as np
import pyarrow as pa

from prag.loading.udfs import prepare
from prag.paths import PROJECT

MACROS = [PROJECT / "macros" / "shared" / "text_literal.sql", *sorted((PROJECT / "macros" / "trees").glob("*.sql"))]
APPLY = """with found as ({{ repairs('trees', rules) }})
from ({{ repaired('trees', 'found') }}) order by sentence_id, position"""
CHUNK_WORDS = 100_000  # keeps DuckDB's joins in the processor's cache, and memory flat
CHUNKS_AT_ONCE = 2


@cache
def _macros() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in MACROS)


@cache
def _template(text: str) -> jinja2.Template:
    environment = jinja2.Environment(extensions=["jinja2.ext.do"], undefined=jinja2.StrictUndefined)
    names = {"ref": str, "source": "{}.{}".format, "config": lambda **_: "", "modules": SimpleNamespace(re=re)}
    return environment.from_string(_macros() + text, names)


def render(text: str, **variables: Any) -> str:
    """SQL that may call the macros of `macros/trees/`."""
    return _template(text).render(variables)


def load_seeds_of(connection: duckdb.DuckDBPyConnection, sql: str) -> None:
    """Loads each seed that this Jinja SQL refers to."""
    names = set(re.findall(r"ref\('(\w+)'\)", sql))
    paths = [path for path in sorted((PROJECT / "seeds").rglob("*.csv")) if path.stem in names]
    prepare(connection, [{"name": path.stem, "path": str(path), "types": {}} for path in paths], None)


class Workspace:
    """Token tables hold sentence_id, position, word, lemma, upos, feats, head and deprel, in the order of the text."""

    def __init__(self) -> None:
        self.connection = duckdb.connect()
        load_seeds_of(self.connection, _macros())

    def chunks(self, sql: str, trees: pa.Table, **variables: Any) -> Iterator[pa.Table]:
        """Runs Jinja SQL that reads the relation `trees` on each run of sentences, in order."""
        query = render(sql, **variables)

        def run(start: int, end: int) -> pa.Table:
            with self.connection.cursor() as cursor:
                cursor.register("trees", trees[start:end])
                return cursor.sql(query).to_arrow_table()

        starts = np.flatnonzero(trees["position"].to_numpy() == 1)
        cuts = np.unique(starts[np.searchsorted(starts, np.arange(0, len(trees), CHUNK_WORDS), "right") - 1])
        with ThreadPoolExecutor(CHUNKS_AT_ONCE) as threads:
            running: deque[Future[pa.Table]] = deque()
            for start, end in pairwise([*cuts.tolist(), len(trees)]):
                running.append(threads.submit(run, start, end))
                if len(running) > CHUNKS_AT_ONCE:
                    yield running.popleft().result()
            yield from (future.result() for future in running)

    def apply(self, trees: pa.Table, rules: Sequence[Mapping[str, Any]]) -> pa.Table:
        """The trees after the rules, with the `rule_id` that last changed each word."""
        plain = trees.select([name for name in trees.column_names if name != "rule_id"])
        return pa.concat_tables(self.chunks(APPLY, plain, rules=rules))
