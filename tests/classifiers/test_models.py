import numpy as np
import pyarrow.compute as pc
import pytest
from classifiers.planted import dialogues, examples_of
from prag.benchmarks.scores import calibration_error
from prag.classifiers import evaluative_words
from prag.classifiers.cross_validation import cross_validate
from prag.classifiers.examples import Examples
from prag.classifiers.interface import classifier_types
from prag.classifiers.training import prepare_training, schema_for, train_calibrated, train_version
from prag.classifiers.version import Version

MODELS = list(classifier_types())


@pytest.fixture(scope="module")
def version():
    return train_version(dialogues(0))


def accuracy(version, examples, model):
    return pc.mean(pc.equal(version.predict(examples, [model])["label"], examples.labels("act"))).as_py()


@pytest.mark.parametrize("model", MODELS)
def test_recovers_a_planted_rule_that_needs_the_previous_act(version, model):
    assert accuracy(version, dialogues(1), model) > 0.98


def test_prediction_never_reads_the_labels(version):
    examples = dialogues(1)
    assert version.predict(examples) == version.predict(Examples(examples.table.drop_columns("labels")))


def test_training_is_deterministic_whatever_the_order_of_rows(version):
    table = dialogues(0).table
    again = train_version(Examples.from_table(table.take(np.random.default_rng(0).permutation(len(table)))))
    assert again.to_bytes() == version.to_bytes()
    assert train_version(dialogues(2)).id != version.id


def test_a_stored_version_predicts_the_same(version):
    assert Version.from_bytes(version.to_bytes()).predict(dialogues(1)) == version.predict(dialogues(1))


def test_a_version_outlives_changes_to_the_slots(version):
    changed = examples_of([(0, {"new_slot": "x", "first_word": "why"}, ["word=why", "new term"], {})])
    assert set(version.predict(changed)["label"].to_pylist()) == {"ask"}


def test_perceptron_trace_holds_differences_of_real_weights(version):
    model = version.models["perceptron"]
    classes = version.schema.classes["act"]
    for row in version.predict(dialogues(1, 2), ["perceptron"]).to_pylist():
        amounts = [step["amount"] for step in row["evidence"]]
        weights = model.weights["act"][[step["part"] for step in row["evidence"]]]
        differences = weights[:, classes.index(row["label"])] - weights[:, classes.index(row["runner_up"])]
        assert 3 <= len(amounts) <= 5
        assert amounts == sorted(amounts, reverse=True) == pytest.approx(differences)


def test_igtree_has_no_leaf_that_repeats_its_parent():
    nodes = train_version(dialogues(0, noise=0.3), models=["igtree"]).tables["igtree_nodes"].to_pylist()
    parents = {node["parent"] for node in nodes}
    leaves = [node for node in nodes if node["node"] not in parents]
    assert leaves
    assert all(leaf["label"] != nodes[leaf["parent"]]["label"] for leaf in leaves)


def test_knn_trace_includes_an_example_with_text_and_only_the_label():
    table = dialogues(0).table
    has_text = np.arange(len(table)) % 40 == 0
    version = train_version(Examples(table.append_column("has_text", [has_text])), models=["knn"])
    labels = version.tables["memory"]["label_act"].to_pylist()
    for row in version.predict(dialogues(1, 5)).to_pylist():
        cited = [step["part"] for step in row["evidence"]]
        assert has_text[cited].any()
        assert {labels[part] for part in cited} == {row["label"]}


@pytest.mark.parametrize("model", MODELS)
def test_confidence_is_calibrated_on_noisy_labels(model):
    examples, test = dialogues(0, 300, noise=0.3), dialogues(1, 300, noise=0.3)
    version = train_calibrated(examples, examples.column("fold").to_numpy() == 0, schema_for(examples))
    predicted = version.predict(test, [model])
    is_right = np.array(pc.equal(predicted["label"], test.labels("act")))
    assert calibration_error(is_right, predicted["confidence"].to_numpy()) < 0.05
    assert calibration_error(is_right, np.ones(len(test))) > 0.15


@pytest.mark.parametrize("labels", [["a"], ["a", "a", "a"], ["a", "b"], ["a"] * 9 + ["rare"]])
def test_few_examples_and_rare_classes_cause_no_crash(labels):
    examples = examples_of([(at, {"first_word": label}, [], {"intent": label}) for at, label in enumerate(labels)])
    version = train_calibrated(examples, examples.column("fold").to_numpy() == 0, schema_for(examples))
    assert version.predict(examples, ["perceptron"])["label"].to_pylist() == labels
    assert len(version.predict(examples)) == len(labels) * len(MODELS)
    runs = [run for run in cross_validate(examples, schema_for(examples)) if not run["is_shuffled"]]
    assert sum(len(run["predictions"]) for run in runs) == (len(labels) * len(MODELS) if len(labels) > 1 else 0)


def test_cross_validation_never_sees_the_document_that_it_labels():
    # Each document has a word of its own and a random label: only a leak could beat guessing.
    random = np.random.default_rng(0)
    rows = [(d, {"first_word": d}, [], {"act": label}) for d, label in enumerate(random.choice(["a", "b"], 100))] * 4
    examples = examples_of(rows)
    gold = dict(zip(examples.column("sentence_id").to_pylist(), examples.labels("act").to_pylist(), strict=True))
    rows = [r for run in cross_validate(examples, schema_for(examples)) for r in run["predictions"].to_pylist()]
    assert np.mean([gold[row["sentence_id"]] == row["label"] for row in rows]) < 0.65
    assert accuracy(train_version(examples), examples, "perceptron") == 1


def test_training_on_a_base_adds_without_forgetting(version):
    new = examples_of(
        [(1000 + at, {"first_word": "ta", "length": 0}, ["word=ta"], {"act": "thank"}) for at in range(40)]
    )
    extended = train_version(new, base=version)
    for model in MODELS:
        assert accuracy(extended, new, model) == 1
        assert accuracy(extended, dialogues(1), model) > 0.95


def test_a_training_sentence_gets_no_evaluative_feature_from_its_own_document():
    def features(documents):
        rows = [(document, {"a": 1}, ["lemma=splendid"], {"polarity": "pos"}) for document in documents]
        examples = examples_of([*rows, (0, {"a": 1}, ["negated lemma=splendid"], {"polarity": "neg"})])
        return evaluative_words.learn_words(prepare_training(examples, schema_for(examples)))[1]

    assert len(features([3] * 20).codes) == 0
    spread = features(range(20))
    assert set(spread.names.take(spread.codes).to_pylist()) <= set(evaluative_words.NAMES[:5].to_pylist())
    assert len(spread.codes) >= 20


@pytest.mark.parametrize(("genre", "voice"), [("story", "narrator"), ("chat", "none")])
def test_labels_obey_the_rules_even_where_the_training_did_not(genre, voice):
    def row(document, voice):
        labels = {"form": "q", "act": "request", "indirect": "0", "voice": voice}
        return document, {"genre": genre}, [], labels

    wrong_voice = {"narrator": "none", "none": "narrator"}[voice]
    rare = (99, {"genre": genre}, ["rare"], {"form": "q", "act": "request", "indirect": "1", "voice": voice})
    version = train_version(examples_of([row(at, wrong_voice) for at in range(30)] + [rare]))
    test = examples_of([row(0, voice)])
    lead = {r["field"]: (r["label"], r["is_overruled"]) for r in version.predict(test, ["perceptron"]).to_pylist()}
    assert (lead["indirect"], lead["voice"]) == (("1", True), (voice, True))
    assert version.predict(test, ["igtree"])["label"].to_pylist() == ["request", "q", "0", wrong_voice]
