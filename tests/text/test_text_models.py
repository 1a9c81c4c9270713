import shutil

import pytest
from prag.database import connect, run_dbt

TALE = "THE MOLE\n\n“Dig 😀 deep.\nDig.\n\n“Now,” said Al, “rest.”\n\n\nTHE OWL\n\nShe slept. She slept.\n"
TALE = TALE.replace("\n", "\r\n")
TABLE = 'doc_id\tgenre\ttext\na\tChat\t"Wait here.\nb\t\tHi. Bye.\na\t\tI will be back."\n'


def build(folder, database, **variables):
    models = ["+quotation_spans", "sentences", "paragraphs", "sections", "documents"]
    run_dbt("run", "--select", *models, variables={"texts": str(folder), **variables}, database=database)


def query(database, sql):
    with connect(database) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    (folder / "tale.txt").write_bytes(TALE.encode())
    (folder / "talk.tsv").write_bytes(TABLE.encode())
    build(folder, folder / "text.duckdb")
    return folder / "text.duckdb"


def test_documents_sections_and_paragraphs(built):
    assert query(built, "select doc_id, genre, count_sections, count_sentences from documents order by 1") == [
        ("a", "chat", 1, 2),
        ("b", None, 1, 2),
        ("tale", None, 2, 7),
    ]
    sections = query(built, "select title, start_offset, end_offset from sections where doc_id = 'tale' order by 2")
    assert sections == [("THE MOLE", 0, TALE.index("rest.”") + 6), ("THE OWL", TALE.index("THE OWL"), len(TALE) - 2)]
    assert query(built, "select text from paragraphs where doc_id = 'tale' and paragraph = 2") == [
        ("“Dig 😀 deep. Dig.",)
    ]


def test_rows_of_a_document_need_not_be_adjacent(built):
    rows = query(built, "select position, row_number, genre, quote_state from sentences where doc_id = 'a' order by 1")
    assert rows == [(1, 2, "chat", "whole"), (2, 4, "chat", "continued")]


def test_quotations_point_into_the_original(built):
    rows = query(built, "select text, start_offset, end_offset from quotation_spans where doc_id = 'tale' order by 2")
    assert [(text, TALE[start:end]) for text, start, end in rows] == [
        ("Dig 😀 deep. Dig. Now,", "Dig 😀 deep.\r\nDig.\r\n\r\n“Now,"),
        ("rest.", "rest."),
    ]
    assert query(built, "select text, first_row_number, last_row_number from quotation_spans where doc_id = 'a'") == [
        ("Wait here. I will be back.", 2, 4)
    ]


def test_each_silver_row_is_one_sentence(built):
    silver = query(built, "select doc_key, position from silver order by all")
    assert silver == query(built, "select doc_key, position from corpus_sentences where origin = 'silver' order by all")
    assert silver


def test_ids_survive_an_insertion_and_rows_can_stay_whole(built, tmp_path):
    ids = "select sentence_id from sentences where doc_id != 'b' and text != 'New.' order by doc_id, position"
    before = query(built, ids)
    (tmp_path / "tale.txt").write_bytes(("New.\r\n\r\n" + TALE).encode())
    (tmp_path / "talk.tsv").write_bytes(TABLE.replace("text\n", "text\na\t\tNew.\n").encode())
    database = tmp_path / "text.duckdb"
    shutil.copy(built, database)
    build(tmp_path, database, one_sentence_per_row=True)
    assert query(database, ids) == before
    assert len(set(before)) == 9
    assert query(database, "select text from sentences where doc_id = 'b'") == [("Hi. Bye.",)]
