"""Token tables for the tests: written in a line, or drawn at random."""

from prag.parsing.conllu import Word
from prag.rules.treebanks import token_table

WORDS = [
    Word("fox", "fox", "NOUN", "Number=Sing", 0, ""),
    Word("Stones", "stone", "NOUN", "Number=Plur", 0, ""),
    Word("said", "say", "VERB", "VerbForm=Fin", 0, ""),
    Word("eat", "eat", "VERB", "VerbForm=Inf", 0, ""),
    Word("'s", "'s", "PART", "", 0, ""),
    Word(",", ",", "PUNCT", "", 0, ""),
    Word('"', '"', "PUNCT", "", 0, ""),
]
LABELS = ["nsubj", "obj", "amod"]


def sentence(line):
    """Each word is form/upos/head/deprel, and may add /lemma and /feats."""
    words = []
    for form, upos, head, deprel, *rest in (word.split("/") for word in line.split()):
        words.append(Word(form, rest[0] if rest else form.lower(), upos, "".join(rest[1:]), int(head), deprel))
    return words


def table(*lines):
    sentences = [sentence(line) for line in lines]
    return token_table(sentences, sentences)


def random_tree(random, words):
    order = random.sample(range(1, len(words) + 1), len(words))
    arcs = {order[0]: (0, "root")}
    for rank, position in enumerate(order[1:], start=1):
        arcs[position] = (random.choice(order[:rank]), random.choice(LABELS))
    return [word._replace(head=arcs[i][0], deprel=arcs[i][1]) for i, word in enumerate(words, start=1)]


def random_table(random, count_sentences, longest=7, share_right=0.4):
    parsed, gold = [], []
    for _ in range(count_sentences):
        words = random.choices(WORDS, k=random.randint(1, longest))
        parsed.append(random_tree(random, words))
        gold.append(parsed[-1] if random.random() < share_right else random_tree(random, words))
    return token_table(parsed, gold)


def arcs(trees):
    return list(zip(trees["head"].to_pylist(), trees["deprel"].to_pylist(), strict=True))


def is_tree(heads):
    def reaches_root(position):
        for _ in heads:
            position = position and heads[position - 1]
        return position == 0

    return heads.count(0) == 1 and all(map(reaches_root, range(1, len(heads) + 1)))
