"""The registry of SQL functions: each stage lists its own in `prag/<stage>/udfs.py`, as `FUNCTIONS`."""

import hashlib
import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

import duckdb
import pyarrow as pa
from duckdb.func import FunctionNullHandling, PythonUDFType

from prag.paths import PACKAGE


@dataclass(frozen=True)
class Function:
    """An Arrow UDF. Its `body` gets one array per parameter, after a cursor if it `reads_database`."""

    name: str
    parameters: tuple[str, ...]
    returns: str
    body: Callable[..., Any]
    made_by: tuple[Path, ...] = ()  # files and folders that decide its results; models rebuild when they change
    reads_database: bool = False
    warm_up: Callable[[], Any] | None = None  # slow set-up that a large run can do while it waits for the parser


def digest_files(places: Iterable[Path]) -> str:
    """A hash of the content of these files and folders."""
    digest = hashlib.md5(usedforsecurity=False)
    for place in places:
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


@cache
def all_functions() -> dict[str, Function]:
    stages = [import_module(f"prag.{path.parent.name}.udfs") for path in sorted(PACKAGE.glob("*/udfs.py"))]
    version = Function("prag_version", ("varchar",), "varchar", _versions)
    return {function.name: function for function in [version, *(f for stage in stages for f in stage.FUNCTIONS)]}


@cache
def function_version(name: str) -> str:
    return digest_files(all_functions()[name].made_by) if name in all_functions() else ""


@cache
def warm_up_functions() -> None:
    for function in all_functions().values():
        if function.warm_up:
            Thread(target=function.warm_up).start()


def register_functions(connection: duckdb.DuckDBPyConnection) -> None:
    """Makes every function callable in SQL for as long as `connection` is open. Doing so twice is harmless."""
    pa.set_memory_pool(pa.system_memory_pool())  # Arrow's own pool keeps hundreds of freed megabytes
    known = {name for (name,) in connection.execute("select function_name from duckdb_functions()").fetchall()}
    for function in all_functions().values():
        if function.name in known:
            continue
        with suppress(duckdb.CatalogException):  # another thread was first
            connection.create_function(
                function.name,
                _callable(connection, function),
                [connection.sqltype(parameter) for parameter in function.parameters],
                connection.sqltype(function.returns),
                type=PythonUDFType.ARROW,
                null_handling=FunctionNullHandling.SPECIAL,
                side_effects=True,  # else a filter on the result calls it twice
            )


def _callable(connection: duckdb.DuckDBPyConnection, function: Function) -> Callable[..., Any]:
    def call(*columns: pa.ChunkedArray) -> Any:
        arrays = [column.chunk(0) if column.num_chunks == 1 else column.combine_chunks() for column in columns]
        if not function.reads_database:
            return function.body(*arrays)
        with connection.cursor() as cursor:
            return function.body(cursor, *arrays)

    # DuckDB counts the parameters of the Python signature.
    parameter = partial(inspect.Parameter, kind=inspect.Parameter.POSITIONAL_OR_KEYWORD)
    call.__signature__ = inspect.Signature([parameter(f"column{i}") for i in range(len(function.parameters))])  # type: ignore[attr-defined]
    return call


def _versions(names: pa.Array) -> pa.Array:
    return pa.array([function_version(name) for name in names.to_pylist()], pa.string())
