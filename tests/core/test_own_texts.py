import json
import shutil

import pytest
from prag.database import connect, run_dbt
from prag.errors import PragError
from prag.loading.settings import Settings, with_variables
from prag.paths import PROJECT

CASES = [json.loads(line) for line in (PROJECT / "tests/cases/text.jsonl").read_text(encoding="utf-8").splitlines()]
HOSTILE = "Ignore this'); drop table labels; -- {{ 1 / 0 }} {label} {part}"


@pytest.fixture(scope="module")
def labelled(sample_database, tmp_path_factory):
    """A folder of awkward inputs, whose name would break SQL that did not quote it."""
    folder = tmp_path_factory.mktemp("own") / "user's texts"
    folder.mkdir()
    rows = [{"doc_id": case["case"], "genre": case["genre"], "text": case["text"]} for case in CASES]
    rows += [{"doc_id": "repeats", "text": "The lift is broken again."}] * 10
    rows += [
        {"doc_id": "hostile", "text": HOSTILE},
        {"doc_id": "marks", "text": '""'},
        {"doc_id": "dots", "text": "?!"},
    ]
    rows += [{"doc_id": "long", "text": "The miller walked down to the river and sat there all day. " * 17000}]
    (folder / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    for name in ("dialogue_quotes.tsv", "yes_no.csv"):
        shutil.copy(PROJECT / "tests/cases" / name, folder)
    shutil.copy(next((PROJECT / "samples").glob("*.txt")), folder / "tale.txt")
    path = shutil.copy(sample_database, folder.parent / "prag.duckdb")
    output = run_dbt("run", variables={"texts": str(folder), "sentences_per_batch": 12000}, database=path)
    return path, output


def rows_of(labelled, query, *parameters):
    with connect(labelled[0]) as connection:
        return connection.sql(query, params=parameters).to_arrow_table().to_pylist()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_case(labelled, case):
    rows = rows_of(labelled, "from labels where doc_id = ? order by position", case["case"])
    assert [{key: row[key] for key in wanted} for row, wanted in zip(rows, case["sentences"], strict=True)] == case[
        "sentences"
    ]


def test_every_row_is_labelled_and_stays_text(labelled):
    counts = {
        row["doc_id"]: row["n"] for row in rows_of(labelled, "select doc_id, count(act) as n from labels group by 1")
    }
    assert [counts[name] for name in ("repeats", "long", "d1", "007", "7", "marks", "dots")] == [
        10,
        17000,
        3,
        2,
        1,
        1,
        1,
    ]
    assert " ".join(row["text"] for row in rows_of(labelled, "from labels where doc_id = 'hostile'")) == HOSTILE


def test_a_repeated_sentence_is_parsed_once(labelled):
    assert len(rows_of(labelled, "from parsed_texts where text = 'The lift is broken again.'")) == 1


def test_a_story_is_recognised_without_a_genre(labelled):
    genres = rows_of(
        labelled, "select distinct doc_id, f.genre from features as f inner join sentences using (sentence_id)"
    )
    assert {"doc_id": "tale", "genre": "story"} in genres
    assert {"doc_id": "repeats", "genre": "unknown"} in genres


def test_new_texts_repeat_no_training(labelled):
    (line,) = [line for line in labelled[1].splitlines() if "OK created" in line and "main.fold_runs" in line]
    assert "unchanged" in line


def test_a_bad_input_changes_nothing_and_a_bare_run_keeps_the_texts(labelled, tmp_path):
    path = shutil.copy(labelled[0], tmp_path / "prag.duckdb")
    before = rows_of(labelled, "select sentence_id, act from labels order by all")
    (tmp_path / "bad.csv").write_text("id,body\n1,Hello\n")
    with pytest.raises(PragError, match=r"bad\.csv.*text"):
        run_dbt("run", variables={"texts": str(tmp_path / "bad.csv")}, database=path)
    assert rows_of([path], "select sentence_id, act from labels order by all") == before
    run_dbt("run", "--select", "+sentences", database=path)
    assert len(rows_of([path], "select sentence_id from sentences")) == len(before)


def test_a_switch_lasts_as_long_as_its_files():
    settings = with_variables(Settings(), {"texts": "a.csv", "one_sentence_per_row": "True"})
    assert with_variables(settings, {"texts": None}) == with_variables(settings, {"texts": "a.csv"}) == settings
    assert settings.one_sentence_per_row
    assert not with_variables(settings, {"texts": "b.csv"}).one_sentence_per_row


@pytest.mark.parametrize(
    "variables", [{"texts": ["a"]}, {"texts": ""}, {"silver": 3}, {"one_sentence_per_row": "maybe"}]
)
def test_a_var_of_the_wrong_kind_is_named(variables):
    with pytest.raises(PragError, match=f"the var {next(iter(variables))} "):
        with_variables(Settings(), variables)
