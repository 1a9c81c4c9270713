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
            lexicon, word_features = evaluative_words.learn_words(training, evaluative_words.EMPTY)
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

        def learn(field: str) -> pa.Table:
            classes = schema.classes[field]
            weights = np.zeros((len(vocabulary), len(classes)), np.float32)
            if base and field in base.schema.classes:
                columns = [classes.index(label) for label in base.schema.classes[field]]
                weights[np.ix_(codes_in(base.features, vocabulary), columns)] = base.weights[field]
            labelled = np.flatnonzero(training.targets[field] != NO_LABEL)
            random = np.random.default_rng(0)
            epochs = EPOCHS if base else max(EPOCHS, min(FEWEST_VISITS // max(len(labelled), 1), 50))
            order = np.concatenate([random.permutation(labelled) for _ in range(epochs)])
            shares = training.shares[field]
            head_starts = RARE_CLASS_BIAS * np.log(shares.sum(axis=0) + 1)
            weights = kernels.learn(weights, *rows, order, shares, importance, head_starts, MARGIN, rates)
            steps = np.rint(weights / STEP).astype(np.int16) * (np.abs(weights) >= FAINTEST)
            labels, features = np.nonzero(steps.T)
            columns = {"field": pa.repeat(field, len(labels)), "label": pa.array(classes).take(labels)}
            return pa.table(columns | {"feature": features.astype(np.int32), "hundredths": steps[features, labels]})

        table = pa.concat_tables(in_threads(learn, schema.classes))
        is_used = np.bincount(table["feature"].to_numpy(), minlength=len(vocabulary)) > 0
        numbers = (is_used.cumsum(dtype=np.int32) - 1)[table["feature"].to_numpy()]
        return {
            "perceptron_features": pa.table({"name": vocabulary.filter(is_used)}),
            "perceptron_weights": table.set_column(2, "feature", pa.array(numbers)),
            "perceptron_evaluative_words": lexicon,
        }

    @cached_property
    def features(self) -> pa.Array:
        return self.tables["perceptron_features"]["name"].combine_chunks()

    @cached_property
    def weights(self) -> dict[str, np.ndarray]:
        """For each field, feature by class."""
        table = self.tables["perceptron_weights"]
        weights = {f: np.zeros((len(self.features), len(c)), np.float32) for f, c in self.schema.classes.items()}
        features, values = table["feature"].to_numpy(), table["hundredths"].to_numpy() * np.float32(STEP)
        runs = [pc.run_end_encode(table[name].combine_chunks()).run_ends.to_numpy() for name in ("field", "label")]
        ends = np.union1d(*runs).tolist()
        for start, end in zip([0, *ends], ends, strict=False):
            field, label = table["field"][start].as_py(), table["label"][start].as_py()
            weights[field][features[start:end], self.schema.classes[field].index(label)] = values[start:end]
        return weights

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


def _vocabulary(groups: list[Strings], importance: np.ndarray, earlier: pa.Array) -> pa.Array:
    fewest = FEWEST_SENTENCES if len(importance) >= SMALL_TRAINING else 1e-9
    kept = [g.names.filter(np.bincount(g.codes, importance[g.rows], len(g.names)) >= fewest) for g in groups]
    return pa.concat_arrays([earlier, *kept]).unique().sort()
