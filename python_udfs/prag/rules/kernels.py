"""The rule search's inner loops. A set of words is a bitset, so counting a conjunction is AND and popcount."""

from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import intrinsic

PRECISION_PERCENT = 85
ONE = np.uint64(1)


@intrinsic
def popcount(_context: Any, _block: Any) -> Any:
    return types.int64(types.uint64), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


@njit(cache=True, nogil=True)
def count_codes(codes: np.ndarray, there: np.ndarray, columns: np.ndarray, width: int) -> np.ndarray:
    """How often each code occurs in each of these columns, among the rows `there`."""
    counts = np.zeros((len(columns), width), np.int32)
    for row in there:
        if row >= 0:
            for slot in range(len(columns)):
                counts[slot, codes[row, columns[slot]]] += 1
    return counts


@njit(cache=True, nogil=True)
def fill_bitsets(
    has: np.ndarray, codes: np.ndarray, there: np.ndarray, columns: np.ndarray, atom_of: np.ndarray
) -> None:
    """Sets bit i of each atom that row `there[i]` has. Codes that are no atom go to the spare last bitset."""
    for index in range(len(there)):
        row = there[index]
        if row >= 0:
            bit = ONE << np.uint64(index & 63)
            for slot in range(len(columns)):
                has[atom_of[slot, codes[row, columns[slot]]], index >> 6] |= bit


@njit(cache=True, nogil=True)
def depths_below(heads: np.ndarray, rows: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """How many arcs each target lies below its row's word; 0 if it is not below it."""
    depths = np.zeros(len(rows), np.int32)
    for index in range(len(rows)):
        word, depth = targets[index], 0
        while word >= 0 and word != rows[index]:
            word, depth = heads[word], depth + 1
        depths[index] = depth if word >= 0 else 0
    return depths


@njit(cache=True, nogil=True)
def best_conjunction(
    has: np.ndarray, atoms: np.ndarray, fixes: np.ndarray, breaks: np.ndarray, min_fixed: int, floor: int
) -> np.ndarray:
    """The best 1 to 3 of `atoms` for one change, which would mend the words `fixes` and spoil the bitset `breaks`.

    Returns score, size, broken and the atoms; size is 0 if nothing scores `floor`. Ties go to fewer atoms, then to
    fewer broken, then to earlier atoms.
    """
    best = np.array([floor, 4, 0, -1, -1, -1])
    atoms, mended = _among_fixes(has, atoms, fixes, max(min_fixed, floor))
    every_block = np.arange(len(breaks))
    blocks, bits = np.empty((2, len(breaks)), np.int64), np.empty((2, len(breaks)), np.uint64)
    mended_by_pair = np.empty(mended.shape[1], np.uint64)
    partners, partner_fixes = np.empty(len(atoms), np.int64), np.empty(len(atoms), np.int64)
    for first in range(len(atoms)):
        fixed = _count_both(mended[first], mended[first])
        if fixed < best[0]:
            continue
        size_1, broken_1 = _narrow(every_block, breaks, len(breaks), has[atoms[first]], blocks[0], bits[0])
        _offer(best, fixed, broken_1, 1, atoms[first], -1, -1)
        count_partners = 0
        for other in range(first + 1, len(atoms) if broken_1 else 0):
            partners[count_partners] = other
            partner_fixes[count_partners] = _count_both(mended[first], mended[other])
            count_partners += partner_fixes[count_partners] >= max(min_fixed, best[0])
        for rank in range(count_partners):
            second = partners[rank]
            if partner_fixes[rank] < best[0]:
                continue
            size_2, broken_2 = _narrow(blocks[0], bits[0], size_1, has[atoms[second]], blocks[1], bits[1])
            if broken_2 == broken_1:  # the second atom spares no word, so every rule is better without it
                continue
            _offer(best, partner_fixes[rank], broken_2, 2, atoms[first], atoms[second], -1)
            for block in range(len(mended_by_pair)):
                mended_by_pair[block] = mended[first, block] & mended[second, block]
            for later in range(rank + 1, count_partners if broken_2 else 0):
                third = partners[later]
                fixed = 0
                for block in range(len(mended_by_pair)):
                    fixed += popcount(mended_by_pair[block] & mended[third, block])
                if fixed < max(min_fixed, best[0]):
                    continue
                limit = min(fixed - best[0], _most_broken(fixed))
                broken, index, atom = 0, 0, atoms[third]
                while broken <= limit and index < size_2:  # most conjunctions fail within a few blocks
                    broken += popcount(bits[1, index] & has[atom, blocks[1, index]])
                    index += 1
                if broken <= limit:
                    _offer(best, fixed, broken, 3, atoms[first], atoms[second], atom)
    best[1] %= 4
    return best


@njit(cache=True, nogil=True)
def _among_fixes(has: np.ndarray, atoms: np.ndarray, fixes: np.ndarray, least: int) -> tuple[np.ndarray, np.ndarray]:
    """The atoms that hold for at least `least` of these words, with bitsets over these words alone."""
    kept = np.empty(len(atoms), np.int64)
    bitsets = np.empty((len(atoms), (len(fixes) + 63) // 64), np.uint64)
    count = 0
    for atom in atoms:
        bitsets[count] = 0
        for index, word in enumerate(fixes):
            bitsets[count, index >> 6] |= (has[atom, word >> 6] >> np.uint64(word & 63) & ONE) << np.uint64(index & 63)
        kept[count] = atom
        count += _count_both(bitsets[count], bitsets[count]) >= least
    return kept[:count], bitsets[:count]


@njit(cache=True, nogil=True)
def _narrow(
    blocks: np.ndarray, bits: np.ndarray, size: int, atom: np.ndarray, new_blocks: np.ndarray, new_bits: np.ndarray
) -> tuple[int, int]:
    """Intersects a sparse bitset with an atom's; returns how many blocks and words are left."""
    kept = words = 0
    for index in range(size):
        both = bits[index] & atom[blocks[index]]
        new_blocks[kept], new_bits[kept] = blocks[index], both
        kept += both != 0
        words += popcount(both)
    return kept, words


@njit(cache=True, nogil=True)
def _count_both(left: np.ndarray, right: np.ndarray) -> int:
    count = 0
    for block in range(len(left)):
        count += popcount(left[block] & right[block])
    return count


@njit(cache=True, nogil=True)
def _most_broken(fixed: int) -> int:
    return fixed * (100 - PRECISION_PERCENT) // PRECISION_PERCENT


@njit(cache=True, nogil=True)
def _offer(best: np.ndarray, fixed: int, broken: int, size: int, first: int, second: int, third: int) -> None:
    if broken <= _most_broken(fixed) and (broken - fixed, size, broken) < (-best[0], best[1], best[2]):
        best[0], best[1], best[2], best[3], best[4], best[5] = fixed - broken, size, broken, first, second, third
