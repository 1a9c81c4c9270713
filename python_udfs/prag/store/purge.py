"""Removes documents from the store, and their bytes from the file."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection
from sqlglot import exp

from prag.errors import PragError
from prag.store.access import connect_built
from prag.store.journal import journal_folder
from prag.store.tables import store_columns, store_table

CONDITIONS = {"doc_id": "list_contains($1, doc_id)", "doc_ids": "list_has_any(doc_ids, $1)"}


def purge_documents(connection: DuckDBPyConnection, doc_ids: Sequence[str]) -> dict[str, int]:
    """Deletes every row that names one of the documents, and returns how many by table."""
    conditions = {
        table: CONDITIONS[column]
        for table, columns in store_columns(connection).items()
        for column in CONDITIONS.keys() & columns.keys()
    }
    for doc_id in doc_ids:
        found = (
            connection.execute(f"select 1 from {store_table(table)} where {condition} limit 1", [[doc_id]]).fetchall()
            for table, condition in conditions.items()
        )
        if not any(found):
            raise PragError(f"the store holds nothing of a document {doc_id!r}; `store.passages` has the ids")
    connection.begin()
    deleted = {
        table: connection.execute(f"delete from {store_table(table)} where {condition}", [doc_ids]).fetchall()[0][0]
        for table, condition in conditions.items()
    }
    redact_replies(connection)
    connection.commit()
    return {table: count for table, count in deleted.items() if count}


def redact_replies(connection: DuckDBPyConnection) -> None:
    """Blanks what replies say about purged sentences, since `means` paraphrases them."""
    replies = connection.execute(
        "select call_id, reply_text, codes, coalesce(list(number) filter (number is not null), []) as numbers "
        "from store.replies join store.calls using (call_id) left join store.questions using (call_id) "
        "where reply_text != '' group by all having len(numbers) < len(codes)"
    ).fetchall()
    for call_id, text, codes, numbers in replies:
        kept = {(str(number), codes[number - 1]) for number in numbers}
        connection.execute(
            "update store.replies set reply_text = ? where call_id = ?", [_redacted(text, kept), call_id]
        )


def _redacted(text: str, kept: set[tuple[str, str]]) -> str:
    """Each row keeps its number and code, so that the gates judge the rest as before."""
    try:
        rows = [row if tuple(map(str, row[:2])) in kept else row[:2] for row in json.loads(text)["rows"]]
    except (ValueError, KeyError, TypeError):
        return ""
    return json.dumps({"rows": rows}, ensure_ascii=False)


def rewrite_file(database: Path) -> None:
    """DuckDB leaves deleted rows in the file's free blocks; a fresh copy has none."""
    copy = database.with_name(f"{database.name}.rewritten")
    copy.unlink(missing_ok=True)
    with connect_built(database) as connection:
        [(name,)] = connection.execute("select current_database()").fetchall()
        connection.execute(f"attach {exp.Literal.string(str(copy)).sql('duckdb')} as prag_rewritten")
        connection.execute(f"copy from database {exp.to_identifier(name, quoted=True).sql('duckdb')} to prag_rewritten")
        connection.execute("detach prag_rewritten; checkpoint")
    shutil.copymode(database, copy)
    copy.replace(database)
    for draft in journal_folder(database).glob("*.draft"):  # what a killed process was writing
        draft.unlink()
