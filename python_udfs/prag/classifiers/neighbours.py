"""What k-NN and TRIBL2 share: an index of the memory, options chosen by leave-one-out, and the trace."""

from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import product
from typing import ClassVar, NamedTuple, Self

import numpy as np
import pyarrow as pa

from prag.classifiers import neighbour_kernels as kernels
from prag.classifiers.examples import NO_LABEL, Examples
from prag.classifiers.interface import Classifier, Evidence, Scored, Scorer, TraceStyle, Training, in_threads
from prag.classifiers.memory import Memory, value_counts

K_CHOICES = (1, 3, 5, 7, 11, 17, 23)
SHORTLIST = 24  # distances by overlap, which value differences then rank
LEFT_OUT_SHARE, FEWEST_LEFT_OUT = 0.1, 500  # leave-one-out tries a sample, since trying all is quadratic
MOST_LEFT_OUT = 3000
TOLERANCE = 0.002  # a costlier search must gain more accuracy than this
PROFILE_PRIOR = 2.0  # a rare value's class shares lean towards the overall ones
SHOWN = 3
CHUNK = 1024


@dataclass(frozen=True)
class Options:
    """The defaults are IB1 as TiMBL has it."""

    k: int = 1
    weighting: str = "gain ratio"
    metric: str = "overlap"
    votes: str = "equal"

    @property
    def count_distances(self) -> int:
        """How many the search must find: one more than vote, to settle ties."""
        return self.k + 1 if self.metric == "overlap" else SHORTLIST


class Found(NamedTuple):
    offsets: np.ndarray
    examples: np.ndarray
    distances: np.ndarray


class Shelf:
    """Examples in the order given, laid out for the search kernel."""

    def __init__(self, codes: np.ndarray, weights: np.ndarray) -> None:
        self.codes, self.weights = np.ascontiguousarray(codes), weights
        # Whole numbers make equal distances exactly equal.
        self.unit = max(weights.sum(), 1e-12) / (2 ** (16 + kernels.FINE_BITS) - 2)
        self.whole_weights = (weights / self.unit).astype(np.int32)
        padding = ((0, -len(codes) % kernels.BLOCK), (0, -len(weights) % kernels.SLOTS_AT_ONCE))
        padded = np.pad(codes.astype(np.uint8), padding)
        self.sketch = np.ascontiguousarray(padded.reshape(-1, kernels.BLOCK, padded.shape[1]).transpose(0, 2, 1))

    def search(self, queries: np.ndarray, starts: np.ndarray, ends: np.ndarray, skipped: np.ndarray, k: int) -> Found:
        found = Found(*kernels.search(self.sketch, self.codes, self.whole_weights, queries, starts, ends, skipped, k))
        return found._replace(distances=found.distances * self.unit)


class Index:
    """One field's examples, sorted by their slots, heaviest slot first."""

    def __init__(self, memory: Memory, field: str, weighting: str, fewest_matches: int | None) -> None:
        targets = memory.targets(field)
        labelled = np.flatnonzero(targets != NO_LABEL)
        weights = memory.weightings(field)[weighting]
        self.slot_order = np.argsort(-weights, kind="stable")
        codes = memory.codes[labelled][:, self.slot_order]
        order = np.argsort(np.ascontiguousarray(codes + 2, ">u4").view(f"S{4 * len(weights)}").ravel(), kind="stable")
        self.shelf = Shelf(codes[order], weights[self.slot_order])
        self.examples, self.labels = labelled[order], targets[labelled][order]
        self.class_counts = np.bincount(self.labels, minlength=len(memory.schema.classes[field]))
        self.memory, self.fewest_matches = memory, fewest_matches
        self.left_out = np.empty(0, np.int64)

    @cached_property
    def profiles(self) -> np.ndarray:
        """Each value's class shares. Examples under trial are left out, or a rare word would betray its label."""
        codes, labels = np.delete(self.shelf.codes, self.left_out, axis=0), np.delete(self.labels, self.left_out)
        counts = value_counts(codes, labels, len(self.memory.values) + 2, len(self.class_counts))
        counts = counts + PROFILE_PRIOR * self.class_counts / self.class_counts.sum()
        return (counts / counts.sum(axis=1, keepdims=True)).astype(np.float32)

    def shortlist(self, queries: np.ndarray, skipped: np.ndarray, size: int) -> Found:
        if self.fewest_matches is None:
            starts, ends = np.zeros(len(queries), np.int64), np.full(len(queries), len(self.labels))
        else:
            starts, ends = kernels.matching_ranges(self.shelf.codes, queries, self.fewest_matches)
        return self.shelf.search(queries, starts, ends, skipped, size)

    def ranked(self, found: Found, queries: np.ndarray, metric: str) -> Found:
        if metric == "overlap":
            return found
        arrays = (self.shelf.codes, queries, self.shelf.weights, self.profiles)
        return Found(found.offsets, *kernels.value_differences(found.offsets, found.examples, *arrays))

    def votes(self, found: Found, options: Options) -> np.ndarray:
        labels, is_weighted = self.labels[found.examples], options.votes == "by distance"
        return kernels.vote(found.offsets, labels, found.distances, options.k, is_weighted, self.class_counts)

    def score(self, codes: np.ndarray, options: Options) -> Scored:
        queries = np.ascontiguousarray(codes[:, self.slot_order])

        def neighbours(start: int) -> Found:
            chunk = queries[start : start + CHUNK]
            return self.ranked(
                self.shortlist(chunk, np.full(len(chunk), -1), options.count_distances), chunk, options.metric
            )

        starts = range(0, len(queries), CHUNK)
        chunks = in_threads(neighbours, starts)
        votes = np.concatenate([self.votes(found, options) for found in chunks])

        def explain(labels: np.ndarray, _: np.ndarray) -> Evidence:
            def chunk_evidence(at: int) -> Evidence:
                rows = slice(starts[at], starts[at] + CHUNK)
                return self._nearest_with_label(chunks[at], queries[rows], labels[rows], options.metric)

            return Evidence(*map(np.concatenate, zip(*in_threads(chunk_evidence, range(len(chunks))), strict=True)))

        prior = self.class_counts / self.class_counts.sum()
        return Scored(np.log(votes + 0.1 + 1e-4 * prior), explain)

    def _nearest_with_label(self, found: Found, queries: np.ndarray, labels: np.ndarray, metric: str) -> Evidence:
        """The nearest voters for the label and, if none of them has text to show, the nearest example that has."""
        rows = np.repeat(np.arange(len(labels)), np.diff(found.offsets))
        voters = np.flatnonzero(self.labels[found.examples] == labels[rows])
        ranks = np.arange(len(voters)) - np.searchsorted(rows[voters], rows[voters])
        voters, ranks = voters[ranks < SHOWN], ranks[ranks < SHOWN]
        shown, amounts = np.full((len(labels), SHOWN + 1), -1), np.zeros((len(labels), SHOWN + 1), np.float32)
        shown[rows[voters], ranks], amounts[rows[voters], ranks] = found.examples[voters], found.distances[voters]

        has_text, readable, shelf, bounds = self._readable
        lacking = np.flatnonzero(~((shown >= 0) & has_text[shown]).any(axis=1) & (np.diff(bounds)[labels] > 0))
        ranges = (bounds[labels[lacking]], bounds[labels[lacking] + 1])
        extra = shelf.search(queries[lacking], *ranges, np.full(len(lacking), -1), 1)
        extra = self.ranked(extra._replace(examples=readable[extra.examples]), queries[lacking], metric)
        shown[lacking, SHOWN] = extra.examples[extra.offsets[:-1]]
        amounts[lacking, SHOWN] = extra.distances[extra.offsets[:-1]]
        return Evidence(np.where(shown >= 0, self.examples[shown], -1), amounts)

    @cached_property
    def _readable(self) -> tuple[np.ndarray, np.ndarray, Shelf, np.ndarray]:
        has_text = np.array(self.memory.table["has_text"])[self.examples]
        readable = np.flatnonzero(has_text).astype(np.int32)
        readable = readable[np.argsort(self.labels[readable], kind="stable")]
        bounds = np.searchsorted(self.labels[readable], np.arange(len(self.class_counts) + 1))
        return has_text, readable, Shelf(self.shelf.codes[readable], self.shelf.weights), bounds


class NeighbourClassifier(Classifier):
    style = TraceStyle("nearest {label}: ", "{part} at {amount}", "; ")
    reads_memory = True
    fewest_matches: ClassVar[int | None]  # a trie narrows the search while more examples than this match

    @classmethod
    def train(cls, training: Training, memory: Memory, base: Self | None) -> dict[str, pa.Table]:
        rows = in_threads(lambda field: cls._best_options(memory, field), training.schema.classes)
        return {f"{cls.name}_options": pa.Table.from_pylist(rows)}

    @classmethod
    def _best_options(cls, memory: Memory, field: str) -> dict[str, object]:
        accuracies = {}
        for weighting in ("gain ratio", "symmetric uncertainty"):
            index = Index(memory, field, weighting, cls.fewest_matches)
            count = int(np.clip(LEFT_OUT_SHARE * len(index.labels), FEWEST_LEFT_OUT, MOST_LEFT_OUT))
            left_out = np.argsort(index.examples)[np.random.default_rng(0).permutation(len(index.labels))[:count]]
            index.left_out, queries = left_out, index.shelf.codes[left_out]
            shortlist = index.shortlist(queries, left_out, SHORTLIST)
            for metric in ("overlap", "value difference"):
                found = index.ranked(shortlist, queries, metric)
                for votes, k in product(("equal", "by distance"), K_CHOICES):
                    options = Options(k, weighting, metric, votes)
                    accuracies[options] = np.mean(index.votes(found, options).argmax(axis=1) == index.labels[left_out])
        good = [options for options in accuracies if accuracies[options] >= max(accuracies.values()) - TOLERANCE]
        best = min(good, key=lambda options: (options.count_distances, -accuracies[options]))
        plain = max(accuracies[Options(k)] for k in K_CHOICES)
        return {"field": field, **asdict(best), "accuracy": accuracies[best], "plain_accuracy": plain}

    def scorer(self, examples: Examples) -> Scorer:
        queries = self.memory.queries(examples)
        return lambda field, rows, previous: self._indexes[field][0].score(
            queries.filled(rows, previous), self._indexes[field][1]
        )

    @cached_property
    def _indexes(self) -> dict[str, tuple[Index, Options]]:
        def build(row: dict) -> tuple[str, tuple[Index, Options]]:
            options = Options(row["k"], row["weighting"], row["metric"], row["votes"])
            return row["field"], (Index(self.memory, row["field"], options.weighting, self.fewest_matches), options)

        return dict(in_threads(build, self.tables[f"{self.name}_options"].to_pylist()))
