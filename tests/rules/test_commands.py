import shutil
import sys

import duckdb
import pytest
from prag import cli
from prag.database import connect, run_dbt
from prag.paths import PROJECT
from prag.rules import rule_sets
from prag.rules.atoms import places

DEV = PROJECT / "treebanks" / "stories-dev.conllu"
TREE_MODELS = ("rules", "rule_evaluation", "token_repairs", "corpus_tokens", "tokens")


@pytest.fixture
def prag(monkeypatch, capsys, tmp_path):
    """Runs a command in this process, on a new database unless the test takes `database` after this."""
    monkeypatch.setenv("PRAG_DATABASE", str(tmp_path / "new.duckdb"))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["prag", *map(str, arguments)])
        cli.main()
        return capsys.readouterr().out

    return run


@pytest.fixture
def treebank(tmp_path):
    """A treebank with a convention of its own, by which every determiner is `det:own`."""
    path = tmp_path / "user-train.conllu"
    path.write_text(DEV.read_text(encoding="utf-8").replace("\tdet\t", "\tdet:own\t"), encoding="utf-8")
    return path


def induce(prag, train, *options):
    return prag("induce", "--train", train, "--dev", DEV, "--test", train, DEV, "--iters", 1, *options)


def query(sql):
    with connect() as connection:
        return connection.execute(sql).fetchall()


def test_induce_on_a_new_database(prag, treebank):
    assert "Relabel det as det:own when" in induce(prag, treebank)
    [(rule_id, is_general, is_accepted, sentences)] = query(
        "select rule_id, is_general, is_accepted, example_sentences from rules where not is_shipped"
    )
    assert (rule_id, is_general, is_accepted, len(sentences)) == ("user-1", False, False, 3)
    assert query("select scope, corpus, sign(las_after - las_before), p_value < 0.001 from rule_evaluation") == [
        ("domain", "stories-dev.conllu", -1, True),
        ("domain", "user-train.conllu", 1, True),
        ("general", "stories-dev.conllu", 0, False),
        ("general", "user-train.conllu", 0, False),
    ]
    induce(prag, treebank)
    assert query("select count(*) from rule_evaluation") == [(4,)]


def test_accepted_domain_rules_apply_only_in_their_genre(prag, database, treebank):
    induce(prag, treebank, "--accept", "--genre", "Review")
    run_dbt("run", "--full-refresh", "--select", *TREE_MODELS)
    assert query(
        "select distinct genre, rule_id from tokens join sentences using (sentence_id) where deprel = 'det:own'"
    ) == [("review", "user-1")]
    assert query("select count(*) from rule_evaluation") == [(4,)]
    [(predicate,)] = query("select predicate from rules where rule_id = 'user-1'")
    matched = f"from token_atoms join sentences using (sentence_id) where genre = 'review' and {predicate}"
    assert query(f"select count(*) {matched}") == query("select count(*) from tokens where rule_id = 'user-1'")
    with pytest.raises(SystemExit, match="'user' is in use"):
        induce(prag, treebank)

    query("update store.rules set predicate = 'true or error(42)'")
    with pytest.raises(Exception, match="rule user-1 must have"):
        run_dbt("run", "--select", "token_repairs")


def test_the_story_rules_stay_in_stories(sample):
    changed = "from corpus_tokens join rules using (rule_id) join corpus_sentences using (sentence_id)"
    pairs = sample.execute(f"select distinct rules.genre, is_story {changed} join corpus_documents using (doc_key)")
    assert set(pairs.fetchall()) == {("story", True), (None, True), (None, False)}


def test_token_atoms_has_every_place(sample):
    assert set(sample.table("token_atoms").columns) == {"sentence_id", "position", *places()}


def test_any_client_reads_the_rules(sample_database):
    with duckdb.connect() as client:
        client.execute(f"attach '{sample_database}' as results (read_only)")
        assert client.execute("select count(*) from results.rules").fetchall()[0][0] > 0


@pytest.mark.parametrize(("role", "use"), [("--train", "--accept"), ("--train", "--ship"), ("--dev", "--ship")])
def test_a_non_commercial_treebank_is_only_measured(prag, treebank, tmp_path, role, use):
    lines = shutil.copy(treebank, tmp_path / "en_lines-ud-train.conllu")
    with pytest.raises(SystemExit, match="'ud-lines' has the level `measure`"):
        induce(prag, DEV, role, lines, use)


def test_shipping_replaces_one_set_and_keeps_no_sentence(prag, treebank, tmp_path, monkeypatch):
    seed = shutil.copy(rule_sets.SHIPPED_RULES, tmp_path)
    monkeypatch.setattr(rule_sets, "SHIPPED_RULES", tmp_path / "shipped_rules.csv")
    own = shutil.copy(treebank, tmp_path / "stories-train.conllu")
    prag("induce", "--train", own, "--dev", own, "--test", own, "--iters", 1, "--ship", "--name", "story")
    old, new = (duckdb.read_csv(str(path)).fetchall() for path in (PROJECT / "seeds/rules/shipped_rules.csv", seed))
    assert [row for row in new if row[0] != "story"] == [row for row in old if row[0] != "story"]
    [shipped] = [row for row in new if row[0] == "story"]
    assert "det:own" in shipped and "[" not in "".join(map(str, shipped))


def test_a_bad_file_stops_the_command_and_stores_nothing(prag, tmp_path):
    (tmp_path / "empty.conllu").touch()
    with pytest.raises(SystemExit, match=r"empty\.conllu: holds no sentences"):
        induce(prag, tmp_path / "empty.conllu")
    assert query("from store.rule_sets") == []


def test_ablation_has_a_row_for_each_group(prag, treebank):
    options = ["--iters", 1, "--without", "word_lists", "punctuation"]
    lines = prag("ablate-rules", "--train", treebank, "--test", treebank, *options).splitlines()
    losses = {cells[1].strip(): float(cells[4]) for cells in (line.split("|") for line in lines[2:])}
    assert list(losses)[:2] == ["nothing", "structural rules"] and len(losses) == 8
    assert losses["syntax"] > losses["idioms"] == 0


def test_the_benchmark_runs_both_searches(prag, tmp_path):
    output = prag("benchmark-rules", PROJECT / "samples", "--cache", tmp_path, "--patience", 1000)
    assert "baseline: 100.0% of its work" in output
