from random import Random

import pytest
from prag.paths import PROJECT
from prag.rules import treebanks
from prag.rules.atoms import Atom
from prag.rules.books import first_sentences, parse_books
from prag.rules.induction import Settings
from prag.rules.rediscovery import rediscover_repairs, rediscover_rules
from prag.rules.rule import Rule
from rules.trees import WORDS, random_table, random_tree, table

RULES = [
    Rule("obj", "head", "iobj", (Atom("head", "is_speech_verb", True),), rule_number=1).row(),
    Rule("amod", "last_dependent", "flat", (Atom("word", "mark", "comma"),), rule_number=2).row(),
    Rule("iobj", "grandparent", "obl", (Atom("word", "is_plural", True),), rule_number=3, pass_number=2).row(),
    Rule("obj", "head", "obl", (Atom("word", "upos", "X"),), rule_number=4).row(),
]


def test_hidden_rules_come_back_unless_they_change_nothing(workspace):
    results = rediscover_rules(workspace, random_table(Random(0), 2500), RULES, RULES, Settings())
    assert {rule["rule_number"]: recovery.is_back for rule, recovery in results} == {
        1: True,
        2: True,
        3: True,
        4: False,
    }


def test_a_rule_stays_lost_without_its_atoms(workspace):
    blind = Settings(without=("syntax", "verb_classes", "absurdity"))
    [(_, recovery)] = rediscover_rules(workspace, random_table(Random(0), 500), RULES[:1], RULES[:1], blind)
    assert recovery.effect > 8 and not recovery.is_back


def test_a_repair_in_other_terms_is_measured_on_other_sentences(workspace):
    line = "came/VERB/0/root {}/NOUN/1/obl"
    trees = table(*[line.format(noun) for noun in ["day", "road"] * 12 + ["night", "week"]])
    train = first_sentences(trees, 24)
    [(name, recovery)] = rediscover_repairs(workspace, train, trees[len(train) :], Settings())
    # The atoms know time nouns, but not the repair's list, which lacks "week".
    assert (name, recovery[:3]) == ("eight listed nouns are temporal", (1, 1, 1))


def test_books_are_parsed_once(tmp_path, monkeypatch):
    books = parse_books(str(PROJECT / "samples"), 30, tmp_path)
    monkeypatch.setattr("prag.rules.books.parse_texts", lambda _: pytest.fail("parsed again"))
    assert parse_books(str(PROJECT / "samples"), 30, tmp_path) == books
    assert books["position"].to_pylist().count(1) == 30


def test_jackknife_parses_each_sentence_with_a_parser_that_never_saw_it(monkeypatch):
    class Remembering:
        def __init__(self, seen, _lemmatizer):
            self.seen = {words[0].form for words in seen}

        def parse_words(self, sentences):
            return [
                [WORDS[0]._replace(form=form, lemma=str(form in self.seen)) for form in forms] for forms in sentences
            ]

    monkeypatch.setattr("prag.parsing.training.train_pipeline", lambda seen, *_: seen)
    monkeypatch.setattr("prag.parsing.parser.Parser", Remembering)
    gold = [random_tree(Random(0), [WORDS[0]._replace(form=f"w{number}")]) for number in range(7)]
    parsed = treebanks.jackknife(gold, 3, 1)
    assert parsed["word"].to_pylist() == [f"w{number}" for number in range(7)]
    assert set(parsed["lemma"].to_pylist()) == {"False"}
