"""Trains the spaCy pipeline: a shared encoder, a morphologizer and a parser."""

from collections.abc import Callable
from random import Random

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from spacy.util import fix_random_seed
from thinc.api import Adam

from prag.parsing.augment import Augmenter
from prag.parsing.conllu import Word
from prag.parsing.word_vectors import fold_projection, pretrained_vectors, set_vectors

WIDTH = 64
LEARNING_RATE = 0.002
DROPOUT = 0.2
BATCH_WORDS = 700
# These describe the spelling, not the grammar, and would double the morphologizer's classes.
IGNORED_FEATURES = ("Typo=", "Abbr=", "Style=", "Foreign=", "ExtPos=", "NumForm=")
LISTENER = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH, "upstream": "*"}
COMPONENTS = {
    "tok2vec": {
        "model": {
            "@architectures": "spacy.Tok2Vec.v2",
            "embed": {
                "@architectures": "spacy.MultiHashEmbed.v2",
                "width": WIDTH,
                "attrs": ["NORM", "PREFIX", "SUFFIX", "SHAPE"],
                "rows": [8000, 1000, 2500, 2500],
                "include_static_vectors": True,
            },
            "encode": {
                "@architectures": "spacy.MaxoutWindowEncoder.v2",
                "width": WIDTH,
                "depth": 4,
                "window_size": 1,
                "maxout_pieces": 2,
            },
        }
    },
    "morphologizer": {"model": {"@architectures": "spacy.Tagger.v2", "tok2vec": LISTENER}},
    "parser": {
        "min_action_freq": 5,
        "model": {
            "@architectures": "spacy.TransitionBasedParser.v2",
            "state_type": "parser",
            "extra_state_tokens": False,
            "hidden_width": 64,
            "maxout_pieces": 2,
            "use_upper": True,
            "tok2vec": LISTENER,
        },
    },
}


def grammatical_features(feats: str) -> str:
    return "|".join(feature for feature in feats.split("|") if not feature.startswith(IGNORED_FEATURES))


def train_pipeline(
    sentences: list[list[Word]], epochs: int, after_epoch: Callable[[int, Language], None], seed: int = 0
) -> Language:
    """Trains with a learning rate that falls to nothing; `after_epoch` sees the averaged weights."""
    fix_random_seed(seed)
    random = Random(seed)
    augment = Augmenter(sentences, random)
    nlp = spacy.blank("en")
    vectors = pretrained_vectors()
    set_vectors(nlp, *vectors)
    for name, config in COMPONENTS.items():
        nlp.add_pipe(name, config=config)
    first_examples = [_example(nlp, augment(words)) for words in sentences]
    optimizer = Adam(LEARNING_RATE, L2=0.01, grad_clip=1.0, use_averages=True)
    nlp.initialize(lambda: first_examples, sgd=optimizer)
    for epoch in range(epochs):
        examples = [_example(nlp, augment(words)) for words in random.sample(sentences, len(sentences))]
        batches = list(minibatch_by_words(examples, size=BATCH_WORDS))
        for index, batch in enumerate(batches):
            optimizer.learn_rate = LEARNING_RATE * (1 - (epoch + index / len(batches)) / epochs)
            nlp.update(batch, drop=DROPOUT, sgd=optimizer)
        with nlp.use_params(optimizer.averages):
            after_epoch(epoch + 1, nlp)
    with nlp.use_params(optimizer.averages):
        averaged = nlp.to_bytes(exclude=["vocab"])
    nlp.from_bytes(averaged, exclude=["vocab"])
    fold_projection(nlp, *vectors)
    return nlp


def _example(nlp: Language, words: list[Word]) -> Example:
    forms = [word.form for word in words]
    # ESLSpok has neither lemmas nor features; its bare tags would teach that verbs have no tense.
    has_morphology = any(word.lemma != "_" for word in words)
    reference = Doc(
        nlp.vocab,
        words=forms,
        heads=[word.head - 1 if word.head else index for index, word in enumerate(words)],
        deps=[word.deprel if word.head else "ROOT" for word in words],
        pos=[word.upos for word in words] if has_morphology else None,
        morphs=[grammatical_features(word.feats) for word in words] if has_morphology else None,
    )
    return Example(Doc(nlp.vocab, words=forms, sent_starts=[True] + [False] * (len(forms) - 1)), reference)
