"""Where the project keeps things."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
PROJECT = PACKAGE.parent.parent
SHIPPED = PACKAGE / "shipped"


def database_path() -> Path:
    return Path(os.environ.get("PRAG_DATABASE", PROJECT / "prag.duckdb")).resolve()
