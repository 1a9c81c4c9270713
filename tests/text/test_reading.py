import csv
import gzip
import json
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from prag.errors import PragError
from prag.text.reading import find_files, read_table, read_texts

CASES = Path(__file__).parents[1] / "cases"


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def column(location, name):
    return read_texts(str(location))[name].to_pylist()


def test_tsv_keeps_quotation_marks():
    assert column(CASES / "dialogue_quotes.tsv", "text") == ['"Wait here.', 'I will be back."', '"No."']


def test_nothing_is_read_as_a_boolean_or_number():
    assert column(CASES / "yes_no.csv", "text") == ["yes", "no", "no"]
    assert column(CASES / "yes_no.csv", "doc_id") == ["007", "007", "7"]


def test_a_late_first_quote_and_a_huge_cell(tmp_path):
    path = write(tmp_path, "late.csv", "doc_id,text\n" + "a,plain\n" * 30_000 + f'b,"One, two"\nc,{"x" * 200_000}\n')
    assert column(path, "text")[29_999:] == ["plain", "One, two", "x" * 200_000]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("clean.csv", 'doc_id,text\n007,"Hi, ""Al"""\n7,NULL\n'),
        ("semicolons.csv", 'sep=;\ndoc_id;text\n007;"Hi, ""Al"""\n7;NULL\n'),
        ("titled.CSV", '\ufeffTickets, March, all\r\n\r\n Doc ID ,TEXT,\r\n007,"Hi, ""Al""",\r\n,,\r\n7,NULL,'),
        ("spaced.csv", 'doc_id, text\r007, "Hi, ""Al"""\r7, NULL\r'),
        ("joined.csv", 'doc_id,text\n007,"Hi, ""Al"""\ndoc_id,text\n7,NULL\n'),
        ("indexed.csv", ',doc_id,text\n0,007,"Hi, ""Al"""\n1,7,NULL\n'),
        ("clean.tsv", 'doc_id\ttext\n007\tHi, "Al"\n7\tNULL\n'),
        ("spreadsheet.tsv", 'doc_id\ttext\n007\t"Hi, ""Al"""\n7\tNULL\n'),
        ("packed.tsv.gz", gzip.compress(b'doc_id\ttext\n007\tHi, "Al"\n7\tNULL\n', mtime=0)),
        ("lines.jsonl", '{"doc_id": "007", "Text": "Hi, \\"Al\\""}\n\n{"text": "NULL", "doc_id": 7}\n'),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value and "\r" not in value else "",
)
def test_files_as_people_save_them(tmp_path, name, content):
    table = read_table(write(tmp_path, name, content), ["text"]).drop_columns("row_number")
    assert table.to_pydict() == {"doc_id": ["007", "7"], "text": ['Hi, "Al"', "NULL"]}


def test_one_column_needs_no_quotes_around_commas(tmp_path):
    assert column(write(tmp_path, "a.csv", 'text\nWell, yes\n"No, thanks"\n'), "text") == ["Well, yes", "No, thanks"]


def test_parquet(tmp_path):
    pq.write_table(pa.table({"Doc_ID": [7, None], "text": ["no", ""], "tags": [["a"], None]}), tmp_path / "a.parquet")
    assert read_table(tmp_path / "a.parquet", ["text"]).to_pylist() == [
        {"doc_id": "7", "text": "no", "tags": '["a"]', "row_number": 1},
        {"doc_id": None, "text": None, "tags": None, "row_number": 2},
    ]


def test_row_number_is_the_line_in_the_file(tmp_path):
    path = write(tmp_path, "a.csv", 'Title\ndoc_id,text\na,"two\nlines"\n\nb,\nc,last\n')
    assert column(path, "row_number") == [3, 7]


def test_a_header_alone_is_a_table_only_where_allowed(tmp_path):
    assert read_table(write(tmp_path, "a.csv", "word,kind\n"), [], may_be_empty=True).num_rows == 0


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "", "is empty"),
        ("a.txt", " \n", "is empty"),
        ("a.csv", "text\n", "no rows"),
        ("a.csv", "doc_id,text\na,\n", "`text` column is empty"),
        ("a.csv", "id,body\n1,hello\n", "no `text` column. Its columns are: id, body"),
        ("a.csv", "id,kind\n1,text\n2,image\n", "no `text` column"),
        ("a.csv", "text,Text\na,b\n", "two columns are named `text`"),
        ("a.csv", "doc_id,text\na,fine\nb,one, two\n", "line 3: the header has 2 cells and this row has 3"),
        ("a.csv", "doc_id,text,\nb,one, two\n", "line 2: ' two' stands in a column with no name"),
        ("a.tsv", "doc_id\ttext\na\tone\ntwo\n", "line 3: the header has 2 cells and this row has 1"),
        ("a.csv", 'doc_id,text\na,"open\nb,next\n', "line 2: broken quoting"),
        ("a.csv", 'doc_id,text\na,"Hi," she said\n', "line 2: broken quoting"),
        ("a.txt", "ok\ncafé".encode("latin-1"), "line 2: not UTF-8"),
        ("a.csv", "text\nhi".encode("utf-16-le"), "NUL"),
        ("a.txt.gz", b"plain", "cannot be read"),
        ("a.parquet", b"plain", "cannot be read as Parquet"),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": "\\ud83d"}\n', "line 1: not valid JSON"),
        ("a.jsonl", '["a"]\n', "line 1: not a JSON object"),
        ("a.jsonl", '{"body": "a"}\n', "no `text` column"),
        ("a.docx", "x", "unknown file type"),
    ],
)
def test_bad_input_names_the_file_and_cause(tmp_path, name, content, cause):
    with pytest.raises(PragError, match=f"{re.escape(name)}.*{re.escape(cause)}"):
        read_texts(str(write(tmp_path, name, content)))


@pytest.mark.parametrize(("name", "cause"), [("gone.txt", "no such file"), ("*.txt", "no such file"), ("", "no file")])
def test_nothing_to_read(tmp_path, name, cause):
    with pytest.raises(PragError, match=cause):
        read_texts(str(tmp_path / name))


def test_folders_and_globs(tmp_path):
    folder = tmp_path / "texts [new]"
    for name in ("a.txt", "a.md", "b.txt", "deep/b.TXT", ".hidden.txt", ".git/c.txt", "~$d.csv", "e.png"):
        write(folder, name, "Hello.\r\n")
    assert column(folder, "doc_id") == ["a.md", "a.txt", "b", "deep/b"]
    assert column(folder / "b.txt", "text") == ["Hello.\r\n"]
    assert column(tmp_path / "*/b.txt", "doc_id") == ["texts [new]/b"]
    assert find_files(str(tmp_path / "**/*.md")) == [folder / "a.md"]


def test_documents_of_different_files_stay_apart(tmp_path):
    write(tmp_path, "may.csv", "doc_id,text\n1,a\n2,b\nnotes,c\n")
    write(tmp_path, "june.csv", "doc_id,text\n1,d\n")
    write(tmp_path, "notes.txt", "e")
    assert column(tmp_path, "doc_id") == ["june:1", "may:1", "2", "may:notes", "notes"]


cells = st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1).filter(str.strip)


@given(st.lists(cells, min_size=1, max_size=5), st.sampled_from(",;"))
def test_any_text_survives_csv_and_json_lines(tmp_path_factory, texts, separator):
    folder = tmp_path_factory.mktemp("round_trip")
    with (folder / "a.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("doc_id", "text"), *(("d", text) for text in texts)])
    write(folder, "b.jsonl", "\n".join(json.dumps({"text": text}, ensure_ascii=False) for text in texts))
    assert column(folder, "text") == texts * 2


@given(st.lists(st.sampled_from(["yes", "no", "ok"]), min_size=1, max_size=6), st.integers(0, 6))
def test_inserting_a_row_changes_no_other_id(tmp_path_factory, texts, place):
    folder = tmp_path_factory.mktemp("ids")
    before = column(write(folder, "a.csv", "\n".join(["text", *texts])), "doc_id")
    after = column(write(folder, "a.csv", "\n".join(["text", *texts[:place], "new", *texts[place:]])), "doc_id")
    del after[min(place, len(texts))]
    assert after == before
    assert len(set(before)) == len(texts)
