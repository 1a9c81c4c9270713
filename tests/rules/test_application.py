from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prag.rules import workspace as workspace_module
from prag.rules.atoms import Atom, places
from prag.rules.induction import Settings
from prag.rules.outcomes import Answers, try_rule
from prag.rules.rule import Rule
from prag.rules.search import search_pass
from prag.rules.words import describe
from prag.rules.workspace import render
from rules.trees import LABELS, arcs, is_tree, random_table, table

MOVES = Settings().moves
NOUN = (Atom("word", "upos", "NOUN"),)


def rows(*rules):
    return [replace(rule, rule_number=number).row() for number, rule in enumerate(rules, start=1)]


def random_rule(random, words):
    slots = [slot for slot in words.slots if words.values[slot.property]]
    atoms = [
        Atom(*slot, random.choice(words.values[slot.property])) for slot in random.sample(slots, random.randint(1, 2))
    ]
    return Rule(random.choice([*LABELS, "root"]), random.choice(MOVES), random.choice(LABELS), tuple(atoms))


@settings(max_examples=3)
@given(st.integers(0, 2**32).map(Random))
def test_any_rules_leave_every_sentence_a_tree(workspace, random):
    trees = random_table(random, 400, longest=12)
    words = describe(workspace, trees, MOVES)
    rules = [replace(random_rule(random, words), pass_number=1 + index // 100) for index in range(150)]
    after = workspace.apply(trees, rows(*rules))
    sentences = after.group_by("sentence_id", use_threads=False).aggregate([("head", "list")])
    assert all(map(is_tree, sentences["head_list"].to_pylist()))
    assert all((head == 0) == (deprel == "root") for head, deprel in arcs(after))
    assert (after["head"].to_numpy() != trees["head"].to_numpy()).sum() > 100


def test_the_tree_check_can_fail():
    assert is_tree([2, 0]) and not is_tree([0, 3, 2]) and not is_tree([0, 0])


def test_sql_and_kernel_match_the_same_words(workspace):
    trees = random_table(Random(1), 500)
    words, answers = describe(workspace, trees, MOVES), Answers.of(trees)
    found = list(search_pass(words, answers, MOVES, 4))
    sql = """with words as ({{ word_properties('trees') }})
        select case {% for rule in rules %} when {{ rule.predicate() }} then {{ loop.index }} {% endfor %} end as n
        from {{ words_with_places('words', places) }} order by word.sentence_id, word.position"""
    [by_sql] = workspace.chunks(sql, trees, rules=[rule for rule, _ in found], places=list(places()))
    by_kernel = np.zeros(len(trees), int)
    for number, (rule, matched) in enumerate(found, start=1):
        assert try_rule(words, answers, rule, by_kernel == 0)[1:] == (rule.fixed, rule.broken)
        by_kernel[matched] = number
    assert len({rule.new_head for rule, _ in found}) > 4
    assert by_sql["n"].fill_null(0).to_pylist() == by_kernel.tolist()


@pytest.mark.parametrize("place", ["head", "grandparent", "previous_verb", "next_sibling", "last_dependent"])
def test_sql_and_kernel_change_the_same_words(workspace, place):
    """One word of each sentence is matched, so that no move meets another."""
    trees = random_table(Random(2), 500)
    is_chosen = trees["position"].to_numpy() == 2
    trees = trees.set_column(4, "upos", [np.where(is_chosen, "X", trees["upos"].to_numpy())])
    rule = Rule("obj", place, "nsubj", (Atom("word", "upos", "X"),))
    _, fixed, broken = try_rule(describe(workspace, trees, MOVES), Answers.of(trees), rule, np.ones(len(trees), bool))
    before, after = Answers.of(trees).is_right, Answers.of(workspace.apply(trees, rows(rule))).is_right
    assert broken > 0
    assert ((after & ~before)[is_chosen].sum(), (before & ~after)[is_chosen].sum() <= broken) == (fixed, True)
    assert len(set(trees["sentence_id"].filter(before & ~after).to_pylist())) == broken


def test_a_word_swaps_with_its_dependent(workspace):
    trees = table("Run/VERB/0/root said/VERB/1/parataxis Tom/PROPN/2/nsubj")
    after = workspace.apply(trees, rows(Rule("root", "next_verb", "ccomp", (Atom("word", "upos", "VERB"),))))
    assert arcs(after) == [(2, "ccomp"), (0, "root"), (2, "nsubj")]
    assert after["rule_id"].to_pylist() == ["1", "1", None]


def test_moves_that_would_form_a_cycle_are_not_made(workspace):
    trees = table("go/VERB/0/root a/NOUN/1/obj b/NOUN/1/obl")
    right, left = Rule("obj", "next_word", "obj", NOUN), Rule("obl", "previous_word", "obl", NOUN)
    assert arcs(workspace.apply(trees, rows(right))) == [(0, "root"), (3, "obj"), (1, "obl")]
    assert arcs(workspace.apply(trees, rows(right, left))) == arcs(trees)


def test_a_later_pass_sees_the_repairs_of_an_earlier_one(workspace):
    trees = table("go/VERB/0/root a/NOUN/1/obj")
    first, second = Rule("obj", "head", "obl", NOUN), Rule("obl", "head", "nsubj", NOUN)
    assert arcs(workspace.apply(trees, rows(first, second)))[1] == (1, "obl")
    after = workspace.apply(trees, rows(first, replace(second, pass_number=2)))
    assert (arcs(after)[1], after["rule_id"][1].as_py()) == ((1, "nsubj"), "2")


def test_chunks_change_nothing(workspace, monkeypatch):
    trees, rules = random_table(Random(3), 60), rows(Rule("obj", "grandparent", "obl", NOUN))
    whole = workspace.apply(trees, rules)
    monkeypatch.setattr(workspace_module, "CHUNK_WORDS", 50)
    assert workspace.apply(trees, rules) == whole


def test_only_the_places_that_rules_name_are_joined():
    sql = render(
        "{{ rule_changes('trees', rules) }}", rules=rows(Rule("obj", "head", "obl", (Atom("head", "upos", "X"),)))
    )
    assert "words as head" in sql
    assert "words as grandparent" not in sql


def test_atoms_know_their_lexicons(workspace):
    trees = table(
        '"/PUNCT/2/punct Go/VERB/4/ccomp "/PUNCT/2/punct said/VERB/0/root/say/VerbForm=Fin fox/NOUN/4/obj',
        "She/PRON/2/nsubj took/VERB/0/root/take pictures/NOUN/2/obj/picture hours/NOUN/2/obj/hour afar/ADV/2/advmod",
    )
    columns = "sentence_id, position, lemma"
    [words] = workspace.chunks("from ({{ word_properties('trees') }}) order by " + columns, trees)
    _, go, _, said, fox, she, took, pictures, hours, afar = words.to_pylist()
    assert go["is_quoted"] and go["is_quoted_apart_from_head"] and go["is_motion_verb"] and not said["is_quoted"]
    assert (said["verb_form"], said["is_speech_verb"], said["has_subject"]) == ("finite", True, False)
    assert fox["animacy"] == "animal" and fox["as_tale_subject"] == "plausible" != fox["as_real_subject"]
    assert (she["animacy"], she["has_rival_subject"], took["is_light_verb"]) == ("human", False, True)
    assert (pictures["idiom_kind"], pictures["has_rival_object"], pictures["has_rival_subject"]) == (
        "light verb",
        True,
        True,
    )
    assert (hours["noun_class"], afar["adverb_class"], afar["previous_verb_position"]) == ("time", "archaic", 2)
