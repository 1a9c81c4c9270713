"""The averaged perceptron: a weight for each feature and label, and the largest sum wins."""

from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.classifiers import adaptation, evaluative_words, sparse
from prag.classifiers import perceptron_kernels as kernels
from prag.classifiers.examples import NO_LABEL, Examples, Strings, codes_in
from prag.classifiers.interface import Classifier, Evidence, Schema, Scored, Scorer, TraceStyle, Training, in_threads
from prag.classifiers.memory import NO_GENRE, Memory

EPOCHS = 6
FEWEST_VISITS = 3000  # a handful of examples needs more than six passes
RATE = 0.2
MARGIN = 2.0
RARE_CLASS_BIAS = 0.4  # 0 aims at accuracy alone, 1 at equal recall for all classes
DISTILLED_IMPORTANCE = 0.5
FEWEST_SENTENCES = 2  # for a feature to get weights; a distilled sentence counts by its importance
SMALL_TRAINING = 2000  # below this many sentences, every feature is kept
STEP = 0.01  # weights are rounded to this, so that a person can check the sums
FAINTEST = 0.045  # dropping weaker weights halves the size and costs hardly any accuracy
SHOWN = 5


class Perceptron(Classifier):
    name = "perceptron"
    style = TraceStyle("{label} over {runner_up}: ", "{part} ({signed_amount})", "; ")
    reads_terms = True

    @classmethod
    def train(cls, training: Training, memory: Memory, base: Self | None) -> dict[str, pa.Table]:
        """With a `base`, its weights and words stand, and learning goes into copies of features: see `adaptation`."""
        examples, schema = training.examples, training.schema
        if base:
            lexicon = base.tables["perceptron_evaluative_words"]
            word_features = evaluative_words.word_features(examples, lexicon)
        else:
            lexicon, word_features = evaluative_words.learn_words(training)
        turns = _Crossed(examples.strings("turn_terms"), schema)
        groups = [
            examples.strings("slots"),
            examples.strings("terms"),
            word_features,
            sparse.from_matrix(pa.array(["(bias)"]), np.zeros((len(examples), 1), int)),
            sparse.from_matrix(turns.names, turns.at(np.arange(len(examples)), training.previous)),
        ]
        if base:
            groups += adaptation.copies(groups[:-1], adaptation.genres_of(examples, base.features))
        importance = np.where(training.is_distilled, DISTILLED_IMPORTANCE, 1).astype(np.float32)
        vocabulary = _vocabulary(groups, importance, base.features if base else pa.array([], pa.string()))
        rows = sparse.encode(groups, vocabulary, training.hides_genre)
        rates = RATE * (adaptation.is_copy(vocabulary) if base else np.ones(len(vocabulary)))

        def learn(field: str) -> np.ndarray:
            classes = schema.classes[field]
            weights = np.zeros((len(vocabulary), len(classes)), np.float32)
            if base and field in base.schema.classes:
                places = np.array([classes.index(label) for label in base.schema.classes[field]])
                weights[np.ix_(codes_in(base.features, vocabulary), places)] = base.weights[field]
            labelled = np.flatnonzero(training.targets[field] != NO_LABEL)
            random = np.random.default_rng(0)
            epochs = EPOCHS if base else max(EPOCHS, min(FEWEST_VISITS // max(len(labelled), 1), 50))
            order = np.concatenate([random.permutation(labelled) for _ in range(epochs)])
            shares = training.shares[field]
            head_starts = RARE_CLASS_BIAS * np.log(shares.sum(axis=0) + 1)
            weights = kernels.learn(weights, *rows, order, shares, importance, head_starts, MARGIN, rates)
            return np.rint(weights / STEP).astype(np.int16) * (np.abs(weights) >= FAINTEST)

        learned = dict(zip(schema.classes, in_threads(learn, schema.classes), strict=True))
        is_used = np.any([steps.any(axis=1) for steps in learned.values()], axis=0)
        return {
            "perceptron_features": pa.table({"name": vocabulary.filter(is_used)}),
            "perceptron_weights": pa.concat_tables(
                _weight_rows(field, schema.classes[field], steps[is_used]) for field, steps in learned.items()
            ),
            "perceptron_evaluative_words": lexicon,
        }

    @cached_property
    def features(self) -> pa.Array:
        return self.tables["perceptron_features"]["name"].combine_chunks()

    @cached_property
    def weights(self) -> dict[str, np.ndarray]:
        """For each field, feature by class."""
        weights = {f: np.zeros((len(c), len(self.features)), np.float32) for f, c in self.schema.classes.items()}
        for field, label, features, hundredths in zip(*self.tables["perceptron_weights"].columns, strict=True):
            row = weights[field.as_py()][self.schema.classes[field.as_py()].index(label.as_py())]
            row[features.values.to_numpy()] = hundredths.values.to_numpy() * np.float32(STEP)
        return {field: np.ascontiguousarray(by_class.T) for field, by_class in weights.items()}

    def scorer(self, examples: Examples) -> Scorer:
        words = evaluative_words.word_features(examples, self.tables["perceptron_evaluative_words"])
        bias = sparse.from_matrix(pa.array(["(bias)"]), np.zeros((len(examples), 1), int))
        groups = [examples.strings("slots"), examples.strings("terms"), words, bias]
        if adaptation.is_copy(self.features).any():
            groups += adaptation.copies(groups, adaptation.genres_of(examples, self.features))
        has_no_genre = np.array(pc.equal(examples.slot("genre"), NO_GENRE.partition("=")[2]).fill_null(False))
        fixed = sparse.encode(groups, self.features, has_no_genre)
        turns = _Crossed(examples.strings("turn_terms"), self.schema)
        turn_features = codes_in(turns.names, self.features)

        def score(field: str, rows: np.ndarray, previous: np.ndarray) -> Scored:
            weights = self.weights[field]
            context = sparse.from_matrix(self.features, turn_features[turns.at(rows, previous)])
            pieces = [(*fixed, rows), (context.offsets, context.codes, np.arange(len(rows)))]
            scores = np.zeros((len(rows), weights.shape[1]))
            for piece in pieces:
                kernels.add_scores(weights, *piece, scores)

            def explain(labels: np.ndarray, rivals: np.ndarray) -> Evidence:
                evidence = Evidence(np.full((len(rows), SHOWN), -1), np.full((len(rows), SHOWN), -np.inf, np.float32))
                for piece in pieces:
                    kernels.keep_strongest(weights, *piece, labels, rivals, *evidence)
                return evidence

            # Rounding makes the sums the same in whatever order the terms came.
            return Scored(np.rint(scores / STEP) * STEP, explain)

        return score

    def parts(self) -> pa.Table:
        return pa.table({"description": self.features})


class _Crossed:
    """The previous label, alone and with each of a row's turn terms."""

    def __init__(self, terms: Strings, schema: Schema) -> None:
        suffixes = pa.concat_arrays([pa.array([""]), pc.binary_join_element_wise(" & ", terms.names, "")])
        self.names = pa.concat_arrays([pc.binary_join_element_wise(v, suffixes, "") for v in schema.previous_values])
        self.stride = len(suffixes)
        self.codes = np.pad(terms.codes.reshape(len(terms.offsets) - 1, -1) + 1, ((0, 0), (1, 0)))

    def at(self, rows: np.ndarray, previous: np.ndarray) -> np.ndarray:
        return self.codes[rows] + previous[:, None] * self.stride


def _weight_rows(field: str, classes: list[str], steps: np.ndarray) -> pa.Table:
    """One row per label, with its features and their weights as lists."""
    labels, features = np.nonzero(steps.T)
    offsets = np.searchsorted(labels, np.arange(len(classes) + 1)).astype(np.int32)
    lists = {"features": features.astype(np.int32), "hundredths": steps[features, labels]}
    columns = {name: pa.ListArray.from_arrays(offsets, values) for name, values in lists.items()}
    return pa.table({"field": [field] * len(classes), "label": classes} | columns)


def _vocabulary(groups: list[Strings], importance: np.ndarray, earlier: pa.Array) -> pa.Array:
    fewest = FEWEST_SENTENCES if len(importance) >= SMALL_TRAINING else 1e-9
    kept = [g.names.filter(np.bincount(g.codes, importance[g.rows], len(g.names)) >= fewest) for g in groups]
    return pa.concat_arrays([earlier, *kept]).unique().sort()
