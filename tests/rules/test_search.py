from itertools import combinations, islice, product
from random import Random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from prag.rules.atoms import Atom, Slot, is_context
from prag.rules.baseline import probe_rounds
from prag.rules.books import with_teacher
from prag.rules.induction import Settings, general_rules, induce
from prag.rules.kernels import best_conjunction
from prag.rules.outcomes import Answers
from prag.rules.rule import Rule
from prag.rules.search import search_pass
from prag.rules.words import Words, rows_at
from rules.trees import arcs, random_table, table

MOVES = ["head", "next_word", "root"]
SLOTS = [Slot("word", "a"), Slot("word", "b"), Slot("head", "a"), Slot("root", "b")]
seeded = st.integers(0, 2**32).map(Random)


def random_words(random, trees):
    """Two properties of no meaning, so that the search is tested apart from the SQL."""
    positions, heads = trees["position"].to_numpy(), trees["head"].to_numpy()
    rows = np.arange(len(trees), dtype=np.int32)
    places = {
        "word": rows,
        "head": rows_at(positions, heads),
        "next_word": np.where(np.append(positions[1:], 1) == 1, -1, rows + 1),
        "root": rows[heads == 0][trees["sentence_id"].to_numpy()],
    }
    codes = np.array([random.choices([0, 1, 2], [1, 4, 4], k=2) for _ in rows], np.uint16)
    return Words(SLOTS, ["a", "b"], {"a": ["x", "y"], "b": ["x", "y"]}, codes, places)


def brute_force(words, trees, min_fixed):
    """Tries every rule on every word, in every round."""
    tokens = trees.to_pylist()
    heads = words.places["head"].tolist()
    is_right = [(token["head"], token["deprel"]) == (token["gold_head"], token["gold_deprel"]) for token in tokens]
    labels = sorted({token[key] for token in tokens for key in ("deprel", "gold_deprel")})
    atoms = [Atom(*slot, value) for slot in SLOTS for value in "xy"]
    holders = {atom: set(np.flatnonzero(words.holds(atom, np.arange(len(tokens)))).tolist()) for atom in atoms}

    def is_below(row, ancestor):
        return row >= 0 and (heads[row] == ancestor or is_below(heads[row], ancestor))

    effects = {}
    for old, place, new in product(labels, MOVES, labels):
        matched, fixed, broken = set(), set(), set()
        for row, (token, target) in enumerate(zip(tokens, words.places[place].tolist(), strict=True)):
            if token["deprel"] != old or target in (-1, row) or (old == new and heads[row] in (target, -1)):
                continue
            matched.add(row)
            is_swap = heads[target] == row
            if is_swap or not is_below(target, row):
                if (tokens[target]["position"], new) == (token["gold_head"], token["gold_deprel"]):
                    fixed.add(row)
                elif is_right[row] or (is_swap and is_right[target]):
                    broken.add(row)
        effects[old, place, new] = matched, fixed, broken

    open_rows = set(range(len(tokens)))
    while True:
        candidates = []
        for size in (1, 2, 3):
            for conjunction in combinations(atoms, size):
                rows = open_rows.intersection(*(holders[atom] for atom in conjunction))
                for rank, ((old, place, new), (matched, fixed, broken)) in enumerate(effects.items()):
                    good, bad = len(rows & fixed), len(rows & broken)
                    is_allowed = all(atom.place == place or is_context(atom.place) for atom in conjunction)
                    if good >= min_fixed and good / (good + bad) >= 0.85 and is_allowed:
                        rule = Rule(old, place, new, conjunction, good, bad)
                        candidates.append(((bad - good, size, bad, rank), rule, sorted(rows & matched)))
        if not candidates:
            return
        _, rule, rows = min(candidates, key=lambda candidate: candidate[0])
        open_rows -= set(rows)
        yield rule, rows


@settings(max_examples=30)
@given(seeded, st.integers(1, 3), st.sampled_from([0.0, 0.1, 0.4]))
def test_search_equals_brute_force(random, min_fixed, share_right):
    trees = random_table(random, 70, longest=5, share_right=share_right)
    words = random_words(random, trees)
    found = [(rule, rows.tolist()) for rule, rows in search_pass(words, Answers.of(trees), MOVES, min_fixed)]
    assert found[:15] == list(islice(brute_force(words, trees, min_fixed), 15))


@settings(max_examples=200)
@given(seeded, st.integers(1, 20), st.integers(1, 30))
def test_kernel_equals_brute_force_over_many_blocks(random, min_fixed, floor):
    generator = np.random.default_rng(random.getrandbits(32))
    has = generator.random((7, 640)) < generator.uniform(0.2, 1, (7, 1))
    is_planted = has[generator.choice(7, random.randint(1, 4))].all(axis=0)
    fixes = generator.random(640) < np.where(is_planted, generator.uniform(0.7, 1), 0.1)
    breaks = ~fixes & (generator.random(640) < 0.7)
    ranked = []
    for atoms in (atoms for size in (1, 2, 3) for atoms in combinations(range(7), size)):
        fixed, broken = (int((has[list(atoms)].all(axis=0) & mask).sum()) for mask in (fixes, breaks))
        if fixed >= min_fixed and fixed - broken >= floor and 100 * fixed >= 85 * (fixed + broken):
            ranked.append((broken - fixed, len(atoms), broken, *atoms))

    def pack(mask):
        return np.packbits(mask, axis=-1, bitorder="little").view(np.uint64)

    found = best_conjunction(pack(has), np.arange(7), np.flatnonzero(fixes), pack(breaks), min_fixed, floor)
    score, size, broken, *atoms = found.tolist()
    assert ((-score, size, broken, *atoms[:size]) if size else None) == min(ranked, default=None)


@settings(max_examples=10)
@given(seeded)
def test_baseline_finds_the_same_label_rules(random):
    trees = random_table(random, 150, longest=3, share_right=0.1)
    words, answers = random_words(random, trees), Answers.of(trees)
    words.slots = SLOTS[:3]
    probed = [step for step in probe_rounds(words, answers, 1) if isinstance(step, Rule)]
    assert probed == [rule for rule, _ in search_pass(words, answers, ["head"], 1)]


@settings(max_examples=1)
@given(seeded)
def test_planted_rules_are_recovered(workspace, random):
    planted = [
        Rule("obj", "head", "iobj", (Atom("word", "upos", "NOUN"), Atom("head", "is_speech_verb", True))),
        Rule("amod", "grandparent", "nmod", (Atom("word", "mark", "comma"),)),
    ]
    train, test = (random_table(random, 1500) for _ in range(2))
    train, test = (with_teacher(trees, workspace.apply(trees, [r.row() for r in planted])) for trees in (train, test))
    rules = induce(workspace, train, Settings())
    repaired = workspace.apply(test, [rule.row() for rule in rules])
    assert len(rules) == 2
    assert arcs(repaired) == list(zip(test["gold_head"].to_pylist(), test["gold_deprel"].to_pylist(), strict=True))
    assert arcs(repaired) != arcs(test)


def inverted(count, gold="nsubj"):
    line = "said/VERB/0/root/say fox/NOUN/1/{}"
    return with_teacher(table(*[line.format("obj")] * count), table(*[line.format(gold)] * count))


def test_a_rule_needs_enough_fixes(workspace):
    assert induce(workspace, inverted(7), Settings(passes=1)) == []
    [rule] = induce(workspace, inverted(8), Settings(passes=1))
    assert (rule.fixed, rule.broken, rule.new_deprel) == (8, 0, "nsubj")
    assert rule.examples.startswith("nsubj(said, fox)")
    assert rule.example_sentences[0] == "said [fox]"


def test_a_hidden_group_gives_no_atom(workspace):
    others = ("syntax", "word_lists", "absurdity", "idioms", "punctuation")
    [rule] = induce(workspace, inverted(8), Settings(passes=1, without=others))
    assert rule.sentence() == "Relabel obj as nsubj when its head is a verb of speech."
    assert induce(workspace, inverted(8), Settings(passes=1, without=(*others, "verb_classes"))) == []


def test_a_rule_that_hurts_the_dev_set_is_not_general(workspace):
    rules = induce(workspace, inverted(8), Settings(passes=1))
    assert general_rules(workspace, rules, inverted(3)) == rules
    assert general_rules(workspace, rules, inverted(3, gold="obj"), least_gain=0) == []
    assert general_rules(workspace, rules, inverted(2)) == []
