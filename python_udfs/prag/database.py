"""Opens the database, and runs dbt on it, for the commands."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import duckdb

from prag.errors import PragError
from prag.functions import register_functions
from prag.paths import PROJECT, database_path
from prag.store.schema import migrate

CONFIG: dict[str, Any] = {
    "storage_compatibility_version": "v1.4.0",  # so that older clients open the file
    "allocator_background_threads": True,  # memory that one model has freed goes back to the system
    "allocator_flush_threshold": "16MiB",
}
LOCK_WAIT_SECONDS = 5.0


def open_when_free(path: Path) -> duckdb.DuckDBPyConnection:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            return duckdb.connect(path, config=CONFIG)
        except duckdb.IOException as error:
            holder = re.search(r"lock is held in (.*?\(PID \d+\))|already open in\s+(.*)", str(error))
            if not holder:
                raise PragError(f"{path}: cannot be opened: {error}") from None
            if time.monotonic() > deadline:
                raise PragError(f"{path} is held by {holder[1] or holder[2]}; close it and try again") from None
            time.sleep(0.2)


def connect(path: Path | None = None) -> duckdb.DuckDBPyConnection:
    """A connection with prag's functions and an up-to-date `store`. Close it before `run_dbt`."""
    connection = open_when_free(path or database_path())
    try:
        migrate(connection)
    except PragError:
        connection.close()
        raise
    register_functions(connection)
    return connection


def run_dbt(
    *arguments: str, variables: Mapping[str, Any] | None = None, database: Path | None = None, project: Path = PROJECT
) -> str:
    """Runs a dbt command on the project and returns what it printed; a failure raises with dbt's message."""
    command = [sys.executable, "-c", "from dbt.cli.main import cli; cli()", *arguments, "--no-use-colors"]
    command += ["--profiles-dir", str(project), "--vars", json.dumps(variables or {})]
    environment = os.environ | {"PRAG_DATABASE": str(database or database_path()), "DBT_PROJECT_DIR": str(project)}
    finished = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if finished.returncode:
        report = re.split(r"Completed with \d+ error.*|Encountered an error:", finished.stdout)[-1]
        raise PragError(f"dbt {arguments[0]} failed:\n{report.strip()}\n{finished.stderr}".strip())
    return finished.stdout
