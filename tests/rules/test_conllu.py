import gzip
from pathlib import Path

import pytest
from prag.errors import PragError
from prag.parsing.conllu import read_conllu, treebank_source

RANGES = Path(__file__).with_name("ranges.conllu")


def line(word_id=1, form="go", head=0, deprel="root"):
    return f"{word_id}\t{form}\tgo\tVERB\t_\t_\t{head}\t{deprel}\t_\t_\n"


def test_ranges_and_empty_nodes_are_no_words():
    [tree] = read_conllu(RANGES)
    assert [(word.form, word.head) for word in tree.words] == [("Do", 3), ("n't", 3), ("go", 0), (".", 3)]


@pytest.mark.parametrize(
    ("name", "resave"),
    [
        ("a.conllu.gz", gzip.compress),
        ("a.CONLLU.GZ", gzip.compress),
        ("a.conllu", lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")),
        ("a.conllu", lambda data: b"\n\n" + data.strip()),
        ("a.conllu", lambda data: data.replace(b"root", b"ROOT")),
    ],
)
def test_files_as_people_save_them(tmp_path, name, resave):
    (tmp_path / name).write_bytes(resave(RANGES.read_bytes()))
    assert [tree.words for tree in read_conllu(tmp_path / name)] == [tree.words for tree in read_conllu(RANGES)]


@pytest.mark.parametrize(
    ("bad_line", "message"),
    [
        ("2 a a X _ _ 1 dep _ _\n", "1 tab-separated columns"),
        (line(3, head=1), "word id '3'"),
        (line("a-b", head=1), "word id 'a-b'"),
        (line(2, head="_"), "head '_'"),
        (line(2, head=7), "head 7"),
        (line(2, head=2), "cycle"),
        (line(2), "second root"),
        (line(2, head=1, deprel="_"), "no dependency label"),
        (line(2, form="", head=1), "no form"),
        (line(2, form="café", head=1), "not UTF-8"),
    ],
)
def test_a_broken_file_gets_its_line_number(tmp_path, bad_line, message):
    path = tmp_path / "bad.conllu"
    path.write_text(f"{line()}\n# text = go\n{line()}{bad_line}", encoding="latin-1")
    with pytest.raises(PragError, match=f"bad.conllu, line 5: .*{message}"):
        read_conllu(path)


def test_a_cut_off_archive_is_refused(tmp_path):
    (tmp_path / "a.conllu.gz").write_bytes(gzip.compress(RANGES.read_bytes())[:-9])
    with pytest.raises(PragError, match=r"a\.conllu\.gz"):
        read_conllu(tmp_path / "a.conllu.gz")


def test_files_that_the_official_validator_accepts(shared):
    sizes = {
        path.stem: [len(tree.words) for tree in read_conllu(path)]
        for path in (shared / "data" / "ud" / "format-cases").iterdir()
    }
    expected = {"empty-file": [], "empty-nodes": [6], "minimal-empty-node": [2], "tanl": [2, 5, 5], "whitespace": [3]}
    assert expected.items() <= sizes.items()


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("en_lines-ud-train.conllu.gz", "ud-lines"),
        ("en_ewt-ud-train.jackknifed.parquet", "ud-ewt"),
        ("stories-train.conllu", "stories"),
        ("Tickets.conllu", "tickets"),
    ],
)
def test_a_treebank_is_known_by_its_name(name, source):
    assert treebank_source(Path(name)) == source
