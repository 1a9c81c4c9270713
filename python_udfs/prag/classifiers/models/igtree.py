"""IGTree: a trie of the memory, most telling slot first, with a default label and counts at each node."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from prag.classifiers.examples import NO_LABEL, Examples, codes_in
from prag.classifiers.interface import Classifier, Evidence, Scored, Scorer, TraceStyle, Training, in_threads
from prag.classifiers.memory import Memory

SUPPORTS = (1, 2, 4, 8)  # fewest examples under a node
PARENT_SHIFT = 32


@dataclass
class Tree:
    """Nodes by depth, parent and value, so that `keys` is sorted. Node 0 is the root."""

    slot_order: np.ndarray
    parents: np.ndarray
    values: np.ndarray
    counts: np.ndarray
    labels: np.ndarray

    @classmethod
    def grow(cls, codes: np.ndarray, targets: np.ndarray, count_classes: int, weights: np.ndarray) -> "Tree":
        slot_order = np.argsort(-weights, kind="stable")
        totals = np.bincount(targets, minlength=count_classes)
        parents, values, counts = [np.array([-1])], [np.array([-1])], [totals[None]]
        rows, nodes, size = np.arange(len(targets)), np.zeros(len(targets), np.int64), 1
        for slot in slot_order:
            is_mixed = np.count_nonzero(counts[-1], axis=1) > 1
            goes_on = is_mixed[nodes - (size - len(is_mixed))] & (codes[rows, slot] >= 0)
            rows, nodes = rows[goes_on], nodes[goes_on]
            keys, children = np.unique(nodes << PARENT_SHIFT | codes[rows, slot], return_inverse=True)
            cells = np.bincount(children * count_classes + targets[rows], minlength=len(keys) * count_classes)
            parents.append(keys >> PARENT_SHIFT)
            values.append(keys & (1 << PARENT_SHIFT) - 1)
            counts.append(cells.reshape(len(keys), count_classes))
            nodes, size = size + children, size + len(keys)
        table = np.concatenate(counts)
        labels = (table + totals / (totals.sum() + 1)).argmax(axis=1)  # a tie goes to the commoner class
        return cls(slot_order, np.concatenate(parents), np.concatenate(values), table, labels)

    def pruned(self, support: int) -> "Tree":
        """Without the nodes of too few examples, and the leaves that only repeat their parent's label."""
        is_kept = (self.counts.sum(axis=1) >= support) & (self.labels != self.labels[self.parents])
        is_kept[0] = True
        while not is_kept[needed := self.parents[is_kept][1:]].all():
            is_kept[needed] = True
        parents = (is_kept.cumsum() - 1)[self.parents[is_kept]]
        parents[0] = -1
        return Tree(self.slot_order, parents, self.values[is_kept], self.counts[is_kept], self.labels[is_kept])

    def paths(self, codes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each row's nodes from the root (-1 pads), and its last node."""
        paths = _descend(self.parents << PARENT_SHIFT | self.values, np.ascontiguousarray(codes[:, self.slot_order]))
        return paths, paths.max(axis=1)


@njit(cache=True, nogil=True)
def _descend(keys, queries):  # type: ignore[no-untyped-def]
    paths = np.full((len(queries), queries.shape[1] + 1), -1, np.int32)
    for row in range(len(queries)):
        node = paths[row, 0] = 0
        for depth in range(queries.shape[1]):
            key = (np.int64(node) << PARENT_SHIFT) + queries[row, depth]
            low, high = node + 1, len(keys)
            while low < high:
                middle = (low + high) // 2
                low, high = (middle + 1, high) if keys[middle] < key else (low, middle)
            if low == len(keys) or keys[low] != key:
                break
            node = paths[row, depth + 1] = low
    return paths


class IgTree(Classifier):
    name = "igtree"
    style = TraceStyle("", "{part}", " → ")

    @classmethod
    def train(cls, training: Training, memory: Memory, base: Self | None) -> dict[str, pa.Table]:
        nodes, options = zip(*in_threads(lambda field: _best_tree(memory, field), training.schema.classes), strict=True)
        return {"igtree_nodes": pa.concat_tables(nodes), "igtree_options": pa.Table.from_pylist(list(options))}

    def scorer(self, examples: Examples) -> Scorer:
        queries = self.memory.queries(examples)

        def score(field: str, rows: np.ndarray, previous: np.ndarray) -> Scored:
            first_part, tree = self._trees[field]
            paths, ends = tree.paths(queries.filled(rows, previous))
            counts = tree.counts[ends] + 0.3
            counts[np.arange(len(ends)), tree.labels[ends]] += 1e-3
            sizes = tree.counts.sum(axis=1).astype(np.float32)
            return Scored(
                np.log(counts), lambda *_: Evidence(np.where(paths < 0, -1, paths + first_part), sizes[paths])
            )

        return score

    def parts(self) -> pa.Table:
        nodes = self.tables["igtree_nodes"]
        counts = [nodes[name].cast(pa.string()) for name in ("count_label", "count_examples")]
        pieces = [nodes["test"].fill_null("all"), " (", nodes["label"], " ", counts[0], "/", counts[1], ")"]
        return pa.table({"description": pc.binary_join_element_wise(*pieces, "")})

    @cached_property
    def _trees(self) -> dict[str, tuple[int, Tree]]:
        trees, first_part = {}, 0
        for row in self.tables["igtree_options"].to_pylist():
            nodes = self.tables["igtree_nodes"].filter(pc.field("field") == row["field"])
            tree = Tree(
                np.array([self.memory.slot_names.index(name) for name in row["slot_order"]]),
                nodes["parent"].fill_null(-1).to_numpy().astype(np.int64),
                codes_in(nodes["test"], self.memory.values),
                pc.list_flatten(nodes["counts"]).to_numpy().reshape(len(nodes), -1),
                codes_in(nodes["label"], pa.array(self.schema.classes[row["field"]])),
            )
            trees[row["field"]] = first_part, tree
            first_part += len(nodes)
        return trees


def _best_tree(memory: Memory, field: str) -> tuple[pa.Table, dict[str, object]]:
    """Chooses the slot order and the support on every fifth example; gain ratio with support 1 is TiMBL's tree."""
    classes, targets = memory.schema.classes[field], memory.targets(field)
    codes, targets = memory.codes[targets != NO_LABEL], targets[targets != NO_LABEL]
    weightings = memory.weightings(field)
    is_trial = np.arange(len(targets)) % 5 == 4
    accuracies = {}
    for weighting, weights in weightings.items():
        grown = Tree.grow(codes[~is_trial], targets[~is_trial], len(classes), weights)
        for support in SUPPORTS:
            tree = grown.pruned(support)
            hits = tree.labels[tree.paths(codes[is_trial])[1]] == targets[is_trial]
            accuracies[weighting, support] = hits.sum() / max(len(hits), 1)
    weighting, support = max(accuracies, key=lambda options: accuracies[options])
    tree = Tree.grow(codes, targets, len(classes), weightings[weighting]).pruned(support)
    count = len(tree.labels)
    nodes = {
        "field": pa.repeat(field, count),
        "node": np.arange(count, dtype=np.int32),
        "parent": pa.array(tree.parents, pa.int32(), mask=tree.parents < 0),
        "test": memory.values.take(pa.array(tree.values, mask=tree.values < 0)),
        "label": pa.array(classes).take(tree.labels),
        "count_label": tree.counts.max(axis=1).astype(np.int32),
        "count_examples": tree.counts.sum(axis=1, dtype=np.int32),
        "counts": pa.ListArray.from_arrays(np.arange(count + 1) * len(classes), tree.counts.ravel().astype(np.int32)),
    }
    options = {"field": field, "weighting": weighting, "support": support}
    scores = {"accuracy": accuracies[weighting, support], "plain_accuracy": accuracies["gain ratio", 1]}
    return pa.table(nodes), options | scores | {"slot_order": [memory.slot_names[slot] for slot in tree.slot_order]}
