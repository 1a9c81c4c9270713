"""Runs prag's commands in this process, and reads what they left."""

import os
import runpy
import signal
import sys
from unittest.mock import patch

from prag.cli import commands
from prag.database import connect


def prag(command, *arguments):
    """A fault that the user would see raises SystemExit with its message."""
    handler = signal.getsignal(signal.SIGTERM)
    try:
        with patch.object(sys, "argv", [command, *map(str, arguments)]):
            runpy.run_path(str(commands()[command]), run_name="__main__")
    finally:
        signal.signal(signal.SIGTERM, handler)


def silver(*arguments):
    prag("silver", "--no-refresh", *arguments)


def silver_in(environment, *arguments):
    os.environ.update(environment)
    silver(*arguments)


def route(*arguments):
    prag("route", "--no-refresh", *arguments)


def rows(query, *parameters):
    with connect() as connection:
        return connection.execute(query, parameters).fetchall()


def value(query, *parameters):
    [(found,)] = rows(query, *parameters)
    return found


def accepted():
    """(text, means) of each accepted answer; the test server puts the text that it was shown in `means`."""
    return rows(
        "select text, means from claude_verdicts join store.passages using (passage_id, position) where not is_rejected"
    )
