"""From answers and corrections to `labels` and to a new version, through dbt, after the input has changed."""

import csv
import os
import shutil
from pathlib import Path

import pytest
from claude.commands import route, rows, silver, value
from claude.faulty_server import by_text
from prag.classifiers.examples import Examples
from prag.classifiers.interface import LEAD
from prag.classifiers.version import base_version, load_version
from prag.database import connect, run_dbt
from prag.errors import PragError
from prag.flywheel.corrections import import_corrections
from prag.flywheel.versions import objection, train_next, use_version
from prag.paths import PROJECT

INVOICE = "Could you resend the invoice?"
SOUP = "The soup was wonderful and the staff were kind."


@pytest.fixture(scope="module")
def answered_database(sample_database, loopback, tmp_path_factory):
    """Claude labels the sample, with a field of the user's; a person corrects one cell; then the input changes."""
    folder = tmp_path_factory.mktemp("answered")
    path = shutil.copy(sample_database, folder / "prag.duckdb")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRAG_DATABASE", str(path))
        rows("insert into fields values ('size', null)")
        rows("insert into label_sets values ('size', 'long', null), ('size', 'short', null)")
        loopback.labeller = lambda lines: by_text(lines) | {"size": ["short", "long"][len(lines[-1]["text"]) > 30]}
        route("--sentences", 5)
        silver()
        with (folder / "corrections.csv").open("w", newline="") as file:
            sentence_id = value("select sentence_id from sentences where text = ?", INVOICE)
            csv.writer(file).writerows([["Sentence ID", "form"], [sentence_id, "q"]])
        with connect() as connection:
            import_corrections(connection, folder / "corrections.csv")
        texts = shutil.copytree(PROJECT / "samples", folder / "texts", ignore=shutil.ignore_patterns("reviews.tsv"))
        (texts / "the_ferry_goose.txt").rename(texts / "renamed.txt")
        (texts / "new.csv").write_text(f"doc_id,genre,text\nnew,support,Nobody has seen this. {INVOICE}\n")
        chosen = ["+labels", "+review_queue", "+version_examples", "labels_obey_rules"]
        run_dbt("build", "--select", *chosen, "--indirect-selection", "empty", variables={"texts": str(texts)})
    return path


@pytest.fixture
def database(answered_database, tmp_path, monkeypatch):
    path = Path(shutil.copy(answered_database, tmp_path / "prag.duckdb"))
    monkeypatch.setenv("PRAG_DATABASE", str(path))
    return path


def test_a_person_outranks_claude_and_claude_the_models(database):
    deciders = "decided_by, form_decided_by, act_decided_by, indirect_decided_by"
    assert rows(f"select {deciders} from labels where text = ? order by doc_id", INVOICE) == [
        ("model", "model", "model", "model"),  # the same words in another context
        ("person", "person", "claude", "rule"),
    ]
    assert rows("select form, act, indirect, size, means from labels where decided_by = 'person'") == [
        ("q", "warn", 1, "short", INVOICE)
    ]
    assert rows("select distinct decided_by, act, means = text from labels where doc_id = 'renamed'") == [
        ("claude", "warn", True)
    ]
    assert value("select count(*) from review_queue where doc_id != 'new'") == 0


def test_the_coherence_test_can_fail(database):
    [compiled] = Path(os.environ["DBT_TARGET_PATH"], "compiled").rglob("labels_obey_rules.sql")
    assert not rows(compiled.read_text())
    rows("update labels set indirect = 0 where decided_by = 'person'")
    assert [reason for _, reason in rows(compiled.read_text())] == ["a question that does not ask is indirect"]


def test_a_changed_input_buys_only_what_is_new(server):
    silver()
    assert server.asked() == ["Nobody has seen this.", INVOICE]


def test_answers_outlive_their_input_as_silver_with_the_same_features(database, sample_database):
    assert rows("select source, act from silver where origin = 'stored' and text = ?", SOUP) == [("claude", "warn")]
    query = "select slots, list_sort(terms) from corpus_examples where origin = ? and text = ?"
    with connect(sample_database) as before:
        assert rows(query, "stored", SOUP)[0] == before.execute(query, ["input", SOUP]).fetchone()
    assert value("select count(size) from model_labels") == value("select count(*) from sentences")


def test_a_version_that_learned_nonsense_is_not_current_and_leaves_other_genres_alone(database):
    with connect() as connection:
        model_version, scores, reason = train_next(connection)
        with pytest.raises(PragError, match="worse on held-out rows"):
            use_version(connection, model_version)
        unasked = Examples.from_table(
            connection.sql("from silver_examples where genre = 'howto' limit 200").to_arrow_table()
        )
        learned = load_version(connection, model_version).predict(unasked, [LEAD]).drop_columns("evidence")
    assert len(learned)
    assert learned == base_version().predict(unasked, [LEAD]).drop_columns("evidence")
    assert reason
    assert {score["test"] for score in scores} == {"own", "written silver", "written, no genre"}
    assert not rows("from store.version_choices")


def test_a_version_that_passes_labels_until_the_user_goes_back(database, monkeypatch):
    monkeypatch.setattr("prag.flywheel.versions.objection", lambda scores: None)
    before = rows("select * from store.replies order by call_id")
    with connect() as connection:
        model_version, _, _ = train_next(connection)
    chosen = ["answers", "current_version", "models_in_use", "term_predictions", "model_labels"]
    run_dbt("run", "--full-refresh", "--select", *chosen)
    assert rows(
        "select model_version, act from model_labels join sentences using (sentence_id) "
        "where text = ? and doc_id = 'new'",
        INVOICE,
    ) == [(model_version, "warn")]
    assert rows("select * from store.replies order by call_id") == before
    [compiled] = Path(os.environ["DBT_TARGET_PATH"], "compiled").rglob("current_version.sql")
    for name in ("base", model_version):
        with connect() as connection:
            use_version(connection, name)
        [(base, current)] = rows(compiled.read_text())
        assert current == {"base": base}.get(name, name)
    rows("delete from store.model_versions")  # as a purge does
    assert rows(compiled.read_text()) == [(base, base)]


@pytest.mark.parametrize(
    ("own", "written", "base", "cause"),
    [
        (0.02, -0.002, 0, None),
        (0, 0, 0, None),
        (-0.001, 0.01, 0, "your held-out rows"),
        (0, -0.001, 0, "as a whole"),
        (0.1, -0.002, 0.009, "what the base knew"),
    ],
)
def test_the_objections(own, written, base, cause):
    scores = [
        {"test": "own", "accuracy": 0.8 + own, "rival_accuracy": 0.8, "base_accuracy": 0.8},
        {"test": "written silver", "accuracy": 0.8 + written, "rival_accuracy": 0.8, "base_accuracy": 0.8 + base},
    ]
    assert cause in objection(scores) if cause else objection(scores) is None


def test_only_licensed_silver_trains_and_the_audit_never_does(database):
    rows(
        "update silver_examples set source = 'mine', is_held_out = false, "
        "licence_level = if(bucket < 50, 'local', 'measure')"
    )
    assert rows("select distinct licence_level from version_examples") == [("local",)]
    assert value("select count(*) from version_examples where source = 'mine' and test is null") > 0
    audited = "select count(distinct context_key) from claude_purchases where purpose = 'audit'"
    assert value("select count(*) from version_examples where origin = 'stored' and test = 'own'") >= value(audited) > 0


def test_costs_are_given_for_each_version(database):
    [(cost, count)] = rows("select cost, count_input_sentences from claude_runs where command = 'route'")
    assert value("select cost_per_thousand from version_costs") == pytest.approx(1000 * cost / count)
