import duckdb
import pytest
from claude.commands import accepted, prag, rows, silver, value
from prag.database import connect
from prag.errors import PragError
from prag.store.journal import journal_folder, now, record
from prag.store.schema import MIGRATIONS
from prag.store.tables import store_columns
from prag.store.transfer import LOCAL_TABLES


def contents():
    with connect() as connection:
        tables = store_columns(connection).keys() - LOCAL_TABLES
        return {table: connection.execute(f"from store.{table} order by all").fetchall() for table in tables}


def test_an_export_restores_every_table_and_importing_twice_adds_nothing(server, database, tmp_path, monkeypatch):
    silver("--bulk")
    rows("insert into store.model_versions (model_version, archive) values ('v', '\\x00\\xFF'::blob)")
    before = contents()
    prag("store", "export", tmp_path / "it's saved.duckdb")
    with pytest.raises(SystemExit, match="exists already"):
        prag("store", "export", tmp_path / "it's saved.duckdb")
    monkeypatch.setenv("PRAG_DATABASE", str(tmp_path / "new.duckdb"))
    for source in (tmp_path / "it's saved.duckdb", database):
        prag("store", "import", source)
        assert contents() == before


def test_an_older_format_is_migrated_and_a_newer_one_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PRAG_DATABASE", str(tmp_path / "mine.duckdb"))
    for name, version in {"older": 1, "newer": len(MIGRATIONS) + 1}.items():
        with duckdb.connect(tmp_path / f"{name}.duckdb") as connection:
            connection.execute(MIGRATIONS[0].read_text(encoding="utf-8"))
            connection.execute("insert into store.format (version) values (?)", [version])
    prag("store", "import", tmp_path / "older.duckdb")
    with connect(tmp_path / "older.duckdb") as connection:
        assert connection.execute("select max(version) from store.format").fetchall() == [(len(MIGRATIONS),)]
    with pytest.raises(SystemExit, match=r"newer\.duckdb cannot be imported.*upgrade prag"):
        prag("store", "import", tmp_path / "newer.duckdb")
    with pytest.raises(PragError, match="upgrade prag"):
        connect(tmp_path / "newer.duckdb")
    (tmp_path / "notes.txt").write_text("no database")
    with pytest.raises(SystemExit, match=r"notes\.txt cannot be imported"):
        prag("store", "import", tmp_path / "notes.txt")


def test_a_journal_entry_counts_once_and_a_torn_one_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setenv("PRAG_DATABASE", str(database := tmp_path / "prag.duckdb"))
    entry = {"replies": [{"call_id": "a", "received_at": now(), "outcome": "message", "reply_text": "NULL"}]}
    for _ in range(2):
        record(database, entry)
        (journal_folder(database) / "torn.draft").write_text('{"replies": [')
        assert rows("select reply_text from store.replies") == [("NULL",)]


def test_a_purge_leaves_no_byte_of_a_document_and_keeps_the_rest_of_its_batch(server, database, monkeypatch):
    monkeypatch.setattr("prag.store.access.refresh", lambda database: None)
    rows("update corpus_sentences set text = text || ' Xyzzyplugh.' where doc_id = 'ticket-101'")
    silver("--batch-size", 60)
    rows("update corpus_sentences set text = replace(text, ' Xyzzyplugh.', '') where doc_id = 'ticket-101'")
    rows(
        "insert into store.model_versions (model_version, archive, doc_ids) "
        "values ('a', '', ['ticket-101']), ('b', '', [])"
    )
    others = [answer for answer in accepted() if "Xyzzyplugh" not in answer[0]]
    cost = value("select cost from claude_runs")
    with pytest.raises(SystemExit, match="nothing of a document 'ticket-1'"):
        prag("store", "purge", "ticket-101", "ticket-1")
    assert b"Xyzzyplugh" in database.read_bytes()
    prag("store", "purge", "ticket-101")
    assert not any(b"Xyzzyplugh" in path.read_bytes() for path in database.parent.rglob("*") if path.is_file())
    assert value("select count(*) from store.replies where contains(reply_text, 'Xyzzyplugh')") == 0
    assert sorted(accepted()) == sorted(others)
    assert rows("select model_version from store.model_versions") == [("b",)]
    assert value("select cost from claude_runs") == cost
