import pytest
import sqlglot
from prag.parsing.parser import load_parser
from prag.paths import PROJECT
from prag.rules.atoms import Atom, list_slots
from prag.rules.books import token_table_of
from prag.rules.evaluation import compare
from prag.rules.induction import Settings
from prag.rules.rule import Rule
from prag.rules.rule_sets import shipped_rules
from prag.rules.treebanks import read_treebank
from sqlglot import exp


@pytest.fixture(scope="module")
def rules():
    return shipped_rules()


def atom_of(test):
    column = test.find(exp.Column)
    value = test.expression.name if isinstance(test, exp.EQ) else not isinstance(test, exp.Not)
    return Atom(column.table, column.name, value)


def test_each_sentence_says_what_its_predicate_does(rules):
    assert {rule["genre"] for rule in rules} == {None, "story"}
    for row in rules:
        tests = sqlglot.parse_one(row["predicate"], "duckdb").flatten()
        atoms = tuple(atom_of(test) for test in tests if not isinstance(test, exp.NEQ))[1:]
        rule = Rule(row["old_deprel"], row["new_head"], row["new_deprel"], atoms)
        assert (rule.sentence(), rule.predicate()) == (row["sentence"], row["predicate"])
        assert {atom[:2] for atom in atoms} <= set(list_slots(Settings().moves))
        assert row["precision"] >= 0.85 and row["examples"] and row["example_sentences"] is None


def test_an_inverted_subject_is_a_subject(workspace, rules):
    verbs = ["said", "returned", "observed", "began", "repeated", "pursued", "muttered", "objected"]
    tails = ["", ", wagging a finger", ", sitting down"]
    texts = [f'"It will snow," {v} {who}{tail}.' for v in verbs for who in ("the fox", "Greta", "he") for tail in tails]
    parsed = token_table_of(load_parser().parse(texts))

    def count_right(trees):
        subjects = [token for token in trees.to_pylist() if token["word"] in ("fox", "Greta", "he")]
        return sum((token["head"], token["deprel"]) == (7, "nsubj") for token in subjects)

    repaired = workspace.apply(parsed, rules)
    assert count_right(repaired[:10]) == 1  # said the fox
    # The parser takes `repeated Greta` for a noun phrase, which no rule undoes.
    assert count_right(parsed) < 0.9 * len(texts) < 0.95 * len(texts) < count_right(repaired)


def test_an_imperative_keeps_its_object(workspace, rules):
    texts = ['He cried, "ask the miller!"', "Now tell the truth.", '"Answer the door," said Greta.']
    tokens = workspace.apply(token_table_of(load_parser().parse(texts)), rules).to_pylist()
    assert not [
        token for token in tokens if token["word"] in ("miller", "truth", "door") and token["deprel"] == "nsubj"
    ]


def test_the_shipped_rules_help_stories(workspace, rules):
    """Fails when the parser has changed so much that the rules must be induced again."""
    trees = read_treebank(PROJECT / "treebanks" / "stories-dev.conllu")
    score = compare(trees, workspace.apply(trees, rules))
    assert score.fixed > score.broken


def test_the_general_rules_help_web_text(workspace, shared):
    trees = read_treebank(shared / "data" / "ud" / "en_ewt-ud-dev.conllu.gz")
    score = compare(trees, workspace.apply(trees, shipped_rules(genre=None)))
    assert score.las_after > score.las_before and score.p_value < 0.01
