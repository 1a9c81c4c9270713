"""Where the project keeps things."""

import hashlib
import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
PROJECT = Path(os.environ.get("DBT_PROJECT_DIR", PACKAGE.parent.parent)).resolve()
SHIPPED = PACKAGE / "shipped"
BASE_MODEL = SHIPPED / "base.zip"
LABEL_RULES = PROJECT / "seeds" / "silver" / "label_rules.csv"


def archive_id(archive: bytes) -> str:
    """The name of a model version."""
    return hashlib.sha256(archive).hexdigest()[:12]


def database_path() -> Path:
    return Path(os.environ.get("PRAG_DATABASE", PROJECT / "prag.duckdb")).resolve()
