"""Where the project keeps things."""

import hashlib
import os
import shutil
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
PROJECT = Path(os.environ.get("DBT_PROJECT_DIR", PACKAGE.parent.parent)).resolve()
SHIPPED = PACKAGE / "shipped"
BASE_MODEL = SHIPPED / "base.zip"
LABEL_RULES = PROJECT / "seeds" / "silver" / "label_rules.csv"


def archive_id(archive: bytes) -> str:
    """The name of a model version."""
    return hashlib.sha256(archive).hexdigest()[:12]


def copy_project(folder: Path) -> Path:
    """A copy of the dbt project, whose seeds an experiment may edit."""
    for part in ("models", "macros", "seeds", "samples"):
        shutil.copytree(PROJECT / part, folder / part, dirs_exist_ok=True)
    for part in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(PROJECT / part, folder)
    return folder


def database_path() -> Path:
    return Path(os.environ.get("PRAG_DATABASE", PROJECT / "prag.duckdb")).resolve()
