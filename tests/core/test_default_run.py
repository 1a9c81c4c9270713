import re
import shutil
import subprocess
import sys

import duckdb
import pytest
from prag import database as databases
from prag.database import connect, run_dbt
from prag.errors import PragError
from prag.functions import register_functions
from prag.paths import PROJECT

PUBLIC_COLUMNS = {
    "sentences": "sentence_id, doc_id, position, text",
    "predictions": "sentence_id, model, field, label, confidence, model_version",
    "traces": "sentence_id, model, field, explanation",
    "labels": "sentence_id, doc_id, position, text, form, act, indirect, hedge, polarity, voice, means, act_confidence",
    "evaluation": "model, field, test, accuracy, macro_f1, model_version",
    "review_queue": "sentence_id, priority, reason",
    "frames": "frame_id, sentence_id, kind, verb, agent, patient, recipient, place, is_negated",
}


def test_dbt_tests_pass(sample_database):
    assert re.search(r"PASS=[1-9]\d+ WARN=0 ERROR=0", run_dbt("test", database=sample_database))


def test_dbt_tests_notice_planted_faults(database):
    with connect() as connection:
        connection.execute("update evaluation set accuracy = 0.9 where test = 'shuffled' and field = 'act'")
        connection.execute("update term_predictions set label = 'shout' where rowid = 0")
        connection.execute("insert into model_labels from model_labels limit 1")
        connection.execute("insert into slot_predictions from slot_predictions limit 1")
        connection.execute("delete from labels where position = 1")
    tests = ["shuffled_labels_teach_nothing", "predictions_are_in_the_closed_sets", "every_sentence_has_labels"]
    with pytest.raises(PragError) as failure:
        run_dbt("test", "--select", *tests, "predictions")
    assert all(f"Failure in test {name}" in str(failure.value) for name in [*tests, "unique_together_predictions"])


def test_any_client_reads_every_relation_of_a_renamed_file(sample_database, tmp_path):
    with duckdb.connect() as plain:
        plain.execute(f"attach '{shutil.copy(sample_database, tmp_path / 'other.duckdb')}' as other (read_only)")
        for (name,) in plain.sql("select view_name from duckdb_views() where database_name = 'other'").fetchall():
            plain.sql(f"from other.{name} limit 1").fetchall()
        for name, columns in PUBLIC_COLUMNS.items():
            assert plain.sql(f"select {columns} from other.{name}").fetchall()


def test_every_prediction_has_a_trace(sample):
    for predictions, traces in [("predictions", "traces"), ("fold_predictions", "fold_traces")]:
        counts = f"select (select count(*) from {predictions}), (select count(explanation) from {traces})"
        ((count_predictions, count_traces),) = sample.sql(counts).fetchall()
        assert count_predictions == count_traces > 0
    assert sample.sql("from traces where model = 'knn' and explanation not like '%“%'").fetchall() == []


def test_the_readme_shows_what_a_run_gives(sample):
    readme = (PROJECT / "README.md").read_text(encoding="utf-8")
    query, shown = re.search(r"```sql\n(.*?)```\s+```text\n(.*?)```", readme, re.DOTALL).groups()
    (row,) = sample.sql(query).fetchall()
    assert all(piece in " ".join(shown.split()) for value in row for piece in str(value).split("; "))


def test_evaluation_covers_every_model_field_and_test(sample):
    rows = sample.sql("select test, count(*), count(size_bytes) from evaluation group by test").fetchall()
    assert sorted(rows) == [("cross_validation", 24, 24), ("held_out", 24, 0), ("shuffled", 24, 0), ("split", 24, 24)]
    assert sample.sql("select count(distinct models) from agreement_summary").fetchall() == [(11,)]
    assert sample.sql("select count(verdict) from memory_verdict").fetchall() == [(6,)]
    assert sample.sql("select silver_label != predicted_label from suspect_labels limit 1").fetchall() == [(True,)]


def test_a_second_run_parses_and_trains_nothing(database):
    output = run_dbt("run")
    rebuilt = set(re.findall(r"OK created sql cached model main\.(\w+) \.* ?\[(?!unchanged)", output))
    assert "unchanged" in output
    assert rebuilt == set()


def test_functions_may_be_registered_twice_and_a_filter_calls_them_once(sample, monkeypatch):
    from prag.parsing import udfs

    register_functions(sample)
    parsed, parse_texts = [], udfs.parse_texts
    monkeypatch.setattr(udfs, "parse_texts", lambda texts: parsed.extend(texts) or parse_texts(texts))
    query = "from (select prag_parse(text) as tokens from (values ('Go.'), ('No')) as t(text)) where len(tokens) > 1"
    assert len(sample.sql(query).fetchall()) == 1
    assert parsed == ["Go.", "No"]


def test_a_held_database_names_its_holder(tmp_path, monkeypatch):
    monkeypatch.setattr(databases, "LOCK_WAIT_SECONDS", 0.3)
    code = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "held.duckdb"], **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(PragError, match=rf"^[^\n]*held.duckdb is held by .*PID {holder.pid}[^\n]*$"):
            connect(tmp_path / "held.duckdb")
    connect(tmp_path / "held.duckdb").close()
