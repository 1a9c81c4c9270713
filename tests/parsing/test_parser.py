from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prag.parsing.augment import Augmenter
from prag.parsing.conllu import read_conllu
from prag.parsing.parser import load_parser
from prag.parsing.scoring import parser_scores
from prag.parsing.udfs import CHUNK_SENTENCES, parse_texts
from prag.paths import PROJECT

PIECES = ["The", "fox", "can't", "ran", ",", ".", "?", "“", "”", "_", "--", "—", "'", "😀", "a@b.c", "and", " ", " "]


def is_tree(heads):
    def reaches_root(position):
        for _ in heads:
            position = position and heads[position - 1]
        return position == 0

    return heads.count(0) == 1 and all(reaches_root(position + 1) for position in range(len(heads)))


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=30).map(lambda pieces: " ".join("".join(pieces).split())))
def test_any_text_gives_one_tree_whose_offsets_point_at_its_words(text):
    (tokens,) = load_parser().parse([text]).to_pylist()
    assert all(text[token["start_offset"] : token["end_offset"]] == token["word"] for token in tokens)
    assert is_tree([token["head"] for token in tokens]) if text else tokens == []


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("“I can’t swim,” said the hen.", "hen", ("hen", "NOUN", "nsubj")),
        ("“I can’t swim,” said the hen.", "n’t", ("not", "PART", "advmod")),
        ("can you resend the invoice", "invoice", ("invoice", "NOUN", "obj")),
        ("The wolves stared at _her_.", "stared", ("stare", "VERB", "root")),
        ("The wolves stared at _her_.", "wolves", ("wolf", "NOUN", "nsubj")),
    ],
)
def test_known_words(text, word, expected):
    (tokens,) = load_parser().parse([text]).to_pylist()
    assert [(t["lemma"], t["upos"], t["deprel"]) for t in tokens if t["word"] == word] == [expected]


def test_the_pool_keeps_the_order():
    texts = [f"Ticket {number} is open." for number in range(3 * CHUNK_SENTENCES)]
    assert [tokens[1]["word"] for tokens in parse_texts(texts).to_pylist()] == [text.split()[1] for text in texts]


def test_augmented_sentences_are_still_trees():
    sentences = [tree.words for tree in read_conllu(PROJECT / "treebanks/stories-train.conllu")]
    augment = Augmenter(sentences, Random(0))
    varied = [augment(words) for words in sentences * 3]
    assert all(is_tree([word.head for word in words]) for words in varied)
    assert any(len(after) > len(before) for before, after in zip(sentences, varied, strict=False))


def test_las_on_ewt(shared):
    gold = [tree.words for tree in read_conllu(shared / "data/ud/en_ewt-ud-test.conllu.gz")]
    assert parser_scores(load_parser(), gold)["las"] >= 82.5
