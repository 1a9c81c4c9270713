import csv

import pytest
from claude.commands import rows
from hypothesis import given
from hypothesis import strategies as st
from prag.database import connect
from prag.errors import PragError
from prag.flywheel.corrections import import_corrections
from prag.flywheel.sheets import disarmed, export_queue, restored


@pytest.fixture
def sheet(database, tmp_path):
    """The exported rows of documents that are no stories, to be edited."""
    with connect() as connection:
        connection.execute("update corpus_sentences set text = '=1+1 ' || text where origin = 'input'")
        connection.execute(
            "update sentence_doubts set context_key = changed.context_key from sentence_contexts as changed "
            "where changed.sentence_id = sentence_doubts.sentence_id"
        )
        export_queue(connection, tmp_path / "queue.csv", 100)
    with (tmp_path / "queue.csv").open(encoding="utf-8-sig", newline="") as file:
        return [row for row in csv.DictReader(file) if row["voice"] == "none"]


@pytest.fixture
def load(tmp_path):
    def load(sheet, name="edited.csv", delimiter=","):
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(sheet[0]), delimiter=delimiter)
            writer.writeheader()
            writer.writerows(sheet)
        with connect() as connection:
            return import_corrections(connection, tmp_path / name)

    return load


def standing():
    return rows("select field, arg_max_null(label, corrected_at) from store.corrections group by context_key, field")


@given(st.text("=+-@'\t a", max_size=4))
def test_no_cell_starts_a_formula_and_each_comes_back(text):
    assert not disarmed(text).lstrip().startswith(("=", "+", "-", "@"))
    assert restored(disarmed(text)) == text


def test_the_sheet_is_disarmed_and_never_overwritten(sheet, tmp_path):
    assert all(row["text"].startswith("'=1+1") for row in sheet)
    with connect() as connection, pytest.raises(PragError, match="exists"):
        export_queue(connection, tmp_path / "queue.csv", 1)


def test_only_edits_count_and_undoing_one_withdraws_it(sheet, load):
    assert load(sheet) == 0
    edited = [sheet[0] | {"act": " Other "}, *sheet[1:]]
    assert load(edited[::-1], delimiter=";") == 1
    assert load(edited) == 0
    assert load(sheet, "a_colleagues_copy.csv") == 0
    assert standing() == [("act", "other")]
    assert load(sheet) == 1
    assert standing() == [("act", None)]


def test_a_checked_row_counts_whole_even_after_the_input_has_gone(sheet, load):
    rows("delete from corpus_sentences where origin = 'input'")
    assert load([sheet[0] | {"checked": "X"}, *sheet[1:]]) == 6


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"act": "muse"}, "row 3: act is 'muse', which is none of narrate"),
        ({"review_id": "r123"}, "row 3: this database knows no review_id 'r123'"),
        ({"act": "narrate"}, "row 3: act narrate would break .*label_rules.csv in a text that is no story"),
        ({"checked": "perhaps"}, "row 3: checked is 'perhaps'"),
        ({"act": "warn"}, "row 3: row 2 gives the same sentence another act"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_stored(sheet, load, edit, cause):
    with pytest.raises(PragError, match=cause):
        load([sheet[0] | {"act": "other"}, sheet[0] | edit])
    assert not standing()
