import shutil

import numpy as np
import pytest
from prag.benchmarks import timbl
from prag.classifiers.examples import Examples
from prag.classifiers.neighbours import Options
from prag.classifiers.staleness import MOST_CHANGED, changed_share
from prag.classifiers.version import base_version
from prag.database import connect
from prag.licences import source_levels
from prag.paths import SHIPPED


def test_the_base_was_trained_on_todays_features(sample):
    assert changed_share(sample, base_version()) <= MOST_CHANGED, "the base is stale: run `prag train-base`"


def test_a_changed_feature_makes_the_base_stale(database):
    with connect() as connection:
        connection.execute("update silver_examples set terms = terms || ['new'] where list_contains(terms, 'word=not')")
        assert changed_share(connection, base_version()) > MOST_CHANGED


def test_shipped_files_are_small_and_licensed_and_hold_no_sentences():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 40e6
    memory = base_version().tables["memory"]
    assert {source_levels()[source] for source in memory["source"].unique().to_pylist()} == {"ship"}
    assert "text" not in memory.column_names


def test_the_base_beats_a_floor_on_the_held_out_fifth(sample):
    query = "select field, accuracy from evaluation where test = 'held_out' and model = 'perceptron'"
    accuracy = dict(sample.sql(query).fetchall())
    floors = {"form": 0.92, "act": 0.7, "indirect": 0.9, "hedge": 0.96, "polarity": 0.75, "voice": 0.99}
    assert {field: accuracy[field] for field, floor in floors.items() if accuracy[field] < floor} == {}
    seen = "select count(*) from silver_examples semi join memory_examples using (sentence_id) where is_held_out"
    assert sample.sql(seen).fetchall() == [(0,)]


@pytest.mark.skipif(not shutil.which("timbl"), reason="TiMBL is not installed")
def test_igtree_and_ib1_agree_with_timbl(sample, monkeypatch):
    examples = Examples.from_table(sample.sql("from silver_examples where bucket < 50").to_arrow_table())
    is_test = np.array(examples.column("bucket")) < 8
    parts = examples.where(~is_test), examples.where(is_test)
    assert min(timbl.agreement_with_timbl(*parts, "act").values()) >= 0.99
    monkeypatch.setattr(timbl, "Options", lambda k: Options(k + 2))
    assert timbl.agreement_with_timbl(*parts, "act")["IB1 k=1"] < 0.99
