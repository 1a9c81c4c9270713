"""One pass of the search: take the best rule, close the words that it matches, repeat."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np

from prag.rules.atoms import Atom, is_context
from prag.rules.kernels import best_conjunction, count_codes, fill_bitsets
from prag.rules.outcomes import Answers, outcome
from prag.rules.rule import Rule
from prag.rules.words import Words

FLOOR_STEP = 0.6  # a high floor prunes nearly every conjunction, so it is lowered in steps until a rule reaches it


@dataclass
class Pool:
    """The words of one label, and a bitset over them for each atom that enough of their errors have."""

    label: str
    rows: np.ndarray
    atoms: list[Atom]
    has: np.ndarray


@dataclass
class Change:
    """A new head and label for words of one pool, and what is known of its best rule."""

    pool: Pool
    place: str
    label: str
    allowed_atoms: np.ndarray
    matches: np.ndarray  # bitsets of the open words
    breaks: np.ndarray
    fixes: np.ndarray  # indices into the pool
    bound: int  # no rule for this change scores more
    best: Rule | None = None

    def search(self, min_fixed: int, floor: int) -> None:
        found = best_conjunction(self.pool.has, self.allowed_atoms, self.fixes, self.breaks, min_fixed, floor)
        score, size, broken, *atoms = found.tolist()
        self.bound = score if size else floor - 1
        if size:
            conjunction = tuple(self.pool.atoms[atom] for atom in atoms[:size])
            self.best = Rule(self.pool.label, self.place, self.label, conjunction, score + broken, broken)

    def close(self, closed: np.ndarray, is_closed: np.ndarray) -> None:
        """Losing words to fix can only lower the bound; losing words to break may raise it."""
        is_lost, breaks_fewer = is_closed[self.fixes], bool((self.breaks & closed).any())
        self.matches = self.matches & ~closed
        if breaks_fewer or is_lost.any():
            self.fixes, self.breaks, self.best = self.fixes[~is_lost], self.breaks & ~closed, None
            self.bound = len(self.fixes) if breaks_fewer else min(self.bound, len(self.fixes))


def search_pass(
    words: Words, answers: Answers, moves: Sequence[str], min_fixed: int, is_open: np.ndarray | None = None
) -> Iterator[tuple[Rule, np.ndarray]]:
    """Yields each rule, best first, with the rows that it matches.

    Ties go to fewer atoms, fewer broken, and then the earlier old label, move, new label and atoms.
    """
    label = answers.label if is_open is None else np.where(is_open, answers.label, -1)
    errors = np.bincount(label[~answers.is_right & (label >= 0)], minlength=len(answers.labels))
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        pools = (np.flatnonzero(label == code) for code in np.flatnonzero(errors >= min_fixed))
        lists = threads.map(partial(_changes, words, answers, moves, min_fixed), pools)
        changes = [change for found in lists for change in found]
        while winner := _best_change(changes, min_fixed, threads):
            rule, pool, closed = winner.best, winner.pool, winner.matches
            assert rule is not None
            for atom in rule.atoms:
                closed = closed & pool.has[pool.atoms.index(atom)]
            is_closed = np.unpackbits(closed.view(np.uint8), count=len(pool.rows), bitorder="little").view(bool)
            yield rule, pool.rows[is_closed]
            for change in changes:
                if change.pool is pool:
                    change.close(closed, is_closed)
            changes = [change for change in changes if len(change.fixes) >= min_fixed]


def _best_change(changes: list[Change], min_fixed: int, threads: ThreadPoolExecutor) -> Change | None:
    while True:
        known = max((change.bound for change in changes if change.best), default=0)
        doubtful = [change for change in changes if not change.best and change.bound >= max(known, 1)]
        if not doubtful:
            break
        floor = int(max(change.bound for change in doubtful) * FLOOR_STEP)
        floor = max(known, floor if floor > min_fixed else 1)
        list(
            threads.map(
                partial(Change.search, min_fixed=min_fixed, floor=floor), [c for c in doubtful if c.bound >= floor]
            )
        )
    ranked = [(-c.bound, len(c.best.atoms), c.best.broken, index) for index, c in enumerate(changes) if c.best]
    return changes[min(ranked)[-1]] if ranked else None


def _changes(words: Words, answers: Answers, moves: Sequence[str], min_fixed: int, rows: np.ndarray) -> list[Change]:
    """Every change that would fix enough of these words, which share a label."""
    own_label = answers.label[rows[0]]
    pool, changes = None, []
    for place in moves:
        outcomes = {keeps: outcome(words, answers, rows, place, keeps) for keeps in (False, True)}
        mendable = np.flatnonzero(outcomes[False].gets_right_head & ~answers.is_right[rows])
        gold_labels = answers.gold_label[rows[mendable]]
        for label in np.flatnonzero(np.bincount(gold_labels) >= min_fixed):
            pool = pool or make_pool(words, answers, rows, min_fixed)
            allowed = np.flatnonzero([atom.place == place or is_context(atom.place) for atom in pool.atoms])
            result, fixes = outcomes[label == own_label], mendable[gold_labels == label]
            bitsets = _bitset(result.matches), _bitset(result.breaks)
            changes.append(Change(pool, place, answers.labels[label], allowed, *bitsets, fixes, len(fixes)))
    return changes


def make_pool(words: Words, answers: Answers, rows: np.ndarray, min_fixed: int) -> Pool:
    width = 1 + max(map(len, words.values.values()))
    errors = rows[~answers.is_right[rows]]
    columns = np.array([words.columns.index(slot.property) for slot in words.slots], np.int64)
    slots_at = {place: np.flatnonzero([slot.place == place for slot in words.slots]) for place in words.places}
    counts = np.zeros((len(words.slots), width), np.int32)
    for place, slots in slots_at.items():
        counts[slots] = count_codes(words.codes, words.places[place][errors], columns[slots], width)
    common = sorted(
        (slot, words.values[words.slots[slot].property][code], code + 1)
        for slot, code in np.argwhere(counts[:, 1:] >= min_fixed).tolist()
    )
    atom_of = np.full(counts.shape, len(common), np.int32)
    for index, (slot, _, code) in enumerate(common):
        atom_of[slot, code] = index
    has = np.zeros((len(common) + 1, (len(rows) + 63) // 64), np.uint64)
    for place, slots in slots_at.items():
        fill_bitsets(has, words.codes, words.places[place][rows], columns[slots], atom_of[slots])
    atoms = [Atom(*words.slots[slot], value) for slot, value, _ in common]
    return Pool(answers.labels[answers.label[rows[0]]], rows, atoms, has)


def _bitset(mask: np.ndarray) -> np.ndarray:
    return np.packbits(np.pad(mask, (0, -len(mask) % 64)), bitorder="little").view(np.uint64)
