"""Answer who, what, where, when, why or what happened next about a document, from its frames."""

import argparse

from duckdb import DuckDBPyConnection
from prag.cli import run_script
from prag.database import connect
from prag.errors import PragError
from prag.frames.answers import answers, read_weights
from prag.frames.matching import Document
from prag.frames.questions import read_question
from prag.frames.reading import read_document
from prag.paths import database_path


def chosen_document(connection: DuckDBPyConnection, doc_id: str | None) -> str:
    built = {name for (name,) in connection.execute("select table_name from duckdb_tables()").fetchall()}
    if not built >= {"frames", "frame_links"}:
        raise PragError(f"{database_path()} has no frames yet: run `dbt run` first")
    known = [name for (name,) in connection.execute("select distinct doc_id from sentences order by all").fetchall()]
    if doc_id is None and len(known) == 1:
        return known[0]
    if doc_id is None or doc_id not in known:
        fault = "name a document with --doc" if doc_id is None else f"there is no document {doc_id!r}"
        raise PragError(f"{fault}; the database has {', '.join(known[:10])}{', ...' * (len(known) > 10)}")
    return doc_id


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("question")
    arguments.add_argument("--doc", help="a doc_id; needed unless there is only one document")
    arguments.add_argument("--top", type=int, default=3, help="how many answers to show at most (default: 3)")
    options = arguments.parse_args()
    if options.top < 1:
        arguments.error("--top must be at least 1")
    if not database_path().exists():
        raise PragError(f"{database_path()} does not exist: run `dbt run` first")
    with connect() as connection:
        doc_id = chosen_document(connection, options.doc)
        question = read_question(options.question)
        found = answers(Document(read_document(connection, doc_id)), question, read_weights(connection))

    if not found:
        print(f"Nothing in {doc_id} matches that question.")
    for answer in found[: options.top]:
        print(f"No frame states it. A guess: {answer.text}" if answer.is_guess else answer.text)
        print(f"  by {answer.basis}")
        for sentence in answer.sentences:
            print(f"  [{sentence.position}] {sentence.text}")
    if len(found) > options.top:
        print(f"... and {len(found) - options.top} more; raise --top to see them")


if __name__ == "__main__":
    run_script(main)
