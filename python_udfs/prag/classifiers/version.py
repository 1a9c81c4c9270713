"""A model version: every classifier, trained together, as a set of tables."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from functools import cache, cached_property

import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection

from prag.classifiers.calibration import Calibration
from prag.classifiers.examples import Examples
from prag.classifiers.interface import Classifier, Schema, classifier_types
from prag.classifiers.memory import Memory
from prag.classifiers.reading import Reading
from prag.errors import PragError
from prag.paths import BASE_MODEL, archive_id

PREDICTIONS = pa.schema(
    [(name, pa.string()) for name in ("sentence_id", "model", "field", "label")]
    + [("confidence", pa.float64()), ("runner_up", pa.string()), ("margin", pa.float64())]
    + [
        ("is_overruled", pa.bool_()),
        ("evidence", pa.list_(pa.struct([("part", pa.int32()), ("amount", pa.float32())]))),
    ]
)
# Sorted numbers and names shrink most as differences.
DELTA_ENCODINGS = {"features.list.element": "DELTA_BINARY_PACKED", "name": "DELTA_BYTE_ARRAY"}


class Version:
    def __init__(self, tables: Mapping[str, pa.Table]) -> None:
        self.tables = tables

    @classmethod
    def from_bytes(cls, archive: bytes) -> "Version":
        return cls(_Archive(archive))

    def to_bytes(self) -> bytes:
        """A zip of Parquet files; the same tables give the same bytes."""
        return self._archive

    @cached_property
    def id(self) -> str:
        return archive_id(self._archive)

    @cached_property
    def schema(self) -> Schema:
        rows = self.tables["fields"].to_pylist()
        return Schema({row["field"]: row["labels"] for row in rows}, next(r["field"] for r in rows if r["is_context"]))

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.tables["memory"], self.schema)

    @cached_property
    def models(self) -> dict[str, Classifier]:
        trained = {name: kind for name, kind in classifier_types().items() if self.table_names(name)}
        return {name: kind(self.tables, self.schema, self.memory) for name, kind in trained.items()}

    def table_names(self, model: str) -> list[str]:
        return [name for name in self.tables if name.startswith(f"{model}_")]

    def calibrations(self, model: str) -> dict[str, Calibration]:
        rows = self.tables["calibration"].to_pylist() if "calibration" in self.tables else []
        fitted = {r["field"]: Calibration(r["scale"], r["slope"], r["intercept"]) for r in rows if r["model"] == model}
        return {field: fitted.get(field, Calibration()) for field in self.schema.classes}

    def with_calibrations(self, calibrations: dict[str, dict[str, Calibration]]) -> "Version":
        rows = [
            {"model": model, "field": field, **calibration._asdict()}
            for model, fields in calibrations.items()
            for field, calibration in fields.items()
        ]
        return Version({**self.tables, "calibration": pa.Table.from_pylist(rows)})

    def predict(self, examples: Examples, models: list[str] | None = None) -> pa.Table:
        """One row per model, field and sentence, with the sentences in the order of `examples`."""
        names = [name for name in self.models if len(examples) and (models is None or name in models)]
        tables = [Reading(self.models[name], examples).predictions(self.calibrations(name)) for name in names]
        return pa.concat_tables([PREDICTIONS.empty_table(), *tables])

    @cached_property
    def _archive(self) -> bytes:
        if isinstance(self.tables, _Archive):
            return self.tables.content
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for name in sorted(self.tables):
                archive.writestr(zipfile.ZipInfo(f"{name}.parquet"), as_parquet(self.tables[name]))
        return content.getvalue()


def as_parquet(table: pa.Table) -> bytes:
    file = io.BytesIO()
    columns = [f"{f.name}.list.element" if pa.types.is_list(f.type) else f.name for f in table.schema]
    deltas = {name: DELTA_ENCODINGS[name] for name in columns if name in DELTA_ENCODINGS}
    options = {"use_dictionary": [name for name in columns if name not in deltas], "column_encoding": deltas or None}
    pq.write_table(table.combine_chunks(), file, compression="zstd", compression_level=9, **options)
    return file.getvalue()


class _Archive(Mapping[str, pa.Table]):
    """Reads a table when it is first asked for."""

    def __init__(self, content: bytes) -> None:
        self.content, self.files = content, zipfile.ZipFile(io.BytesIO(content))
        self.read = cache(lambda name: pq.ParquetFile(pa.py_buffer(self.files.read(f"{name}.parquet"))).read())

    def __getitem__(self, name: str) -> pa.Table:
        return self.read(name)

    def __iter__(self) -> Iterator[str]:
        return (name.removesuffix(".parquet") for name in self.files.namelist())

    def __len__(self) -> int:
        return len(self.files.namelist())


@cache
def base_version() -> Version:
    return Version.from_bytes(BASE_MODEL.read_bytes())


_loaded: dict[str, Version] = {}


def load_version(cursor: DuckDBPyConnection, model_version: str) -> Version:
    """The shipped base, a version for a user's field, or a stored one."""
    if model_version == base_version().id:
        return base_version()
    tables = cursor.execute("select schema_name || '.' || table_name from duckdb_tables()").fetchall()
    for table in ("main.field_versions", "store.model_versions"):
        if model_version not in _loaded and (table,) in tables:
            query = f"select archive from {table} where model_version = ?"
            for (archive,) in cursor.execute(query, [model_version]).fetchall():
                _loaded[model_version] = Version.from_bytes(archive)
    if model_version not in _loaded:
        raise PragError(f"there is no model version {model_version!r} in this database")
    return _loaded[model_version]
