"""The database in which the base model is made: the training silver, and the passages to distil as its input."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from prag.database import connect, run_dbt
from prag.distillation.corpus import gather
from prag.licences import require_licence
from prag.paths import PROJECT
from prag.text.reading import read_table


@dataclass(frozen=True)
class Workshop:
    corpora: Path
    folder: Path

    @classmethod
    def from_command_line(cls, arguments: argparse.ArgumentParser) -> tuple["Workshop", argparse.Namespace]:
        arguments.add_argument("corpora", type=Path, help="the folder that holds data/ and silver/")
        arguments.add_argument("--work", type=Path, default=PROJECT / "build" / "base", help="where to keep parses")
        options = arguments.parse_args()
        options.work.mkdir(parents=True, exist_ok=True)
        return cls(options.corpora.resolve(), options.work.resolve()), options

    def build(self, *models: str, **variables: Any) -> None:
        variables["silver"] = str(self.corpora / "silver" / "public_train.tsv")
        run_dbt("run", "--select", *models, variables=variables, database=self.folder / "base.duckdb")

    def query(self, sql: str) -> pa.Table:
        with connect(self.folder / "base.duckdb") as connection:
            return connection.sql(sql).to_arrow_table()

    def passages(self) -> list[dict[str, Any]]:
        """The sentences to distil, once the licences of these and of the silver are known to allow shipping."""
        self.build("+silver")
        scored = self.query("select doc_id, text from silver where base_part = 'tuning'").to_pylist()
        scored += read_table(self.corpora / "silver" / "public_test.tsv", ["doc_id", "text"]).to_pylist()
        rows = gather(self.corpora / "data", scored)
        sources = dict(zip(*self.query("select distinct source, file from silver").to_pydict().values(), strict=True))
        require_licence({row["source"]: str(self.corpora / "data") for row in rows} | sources, "ship")
        return rows

    def build_examples(self) -> None:
        passages = self.folder / "passages.parquet"
        pq.write_table(pa.Table.from_pylist(self.passages()), passages)
        self.build("+silver_examples", texts=str(passages), one_sentence_per_row=True)
