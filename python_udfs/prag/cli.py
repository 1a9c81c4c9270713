"""The `prag` command: `prag train-parser` runs `scripts/train_parser.py`."""

import ast
import runpy
import sys
from collections.abc import Callable
from pathlib import Path

from prag.errors import PragError
from prag.paths import PROJECT

SHORT_NAMES = {"induce_rules": "induce"}


def commands() -> dict[str, Path]:
    scripts = sorted((PROJECT / "scripts").glob("*.py"))
    return {SHORT_NAMES.get(script.stem, script.stem.replace("_", "-")): script for script in scripts}


def run_script(main: Callable[[], None]) -> None:
    """Runs a script's `main`, so that a user's fault ends in one line and no traceback."""
    try:
        main()
    except PragError as error:
        sys.exit(f"prag: {error}")


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else "--help"
    if name not in commands():
        print("usage: prag COMMAND [--help]\n")
        for command, script in commands().items():
            summary = (ast.get_docstring(ast.parse(script.read_text(encoding="utf-8"))) or "").partition("\n")[0]
            print(f"  {command:20}{summary}")
        sys.exit(0 if name in {"-h", "--help"} else f"\nprag: no command {name!r}")
    del sys.argv[0]
    runpy.run_path(str(commands()[name]), run_name="__main__")
