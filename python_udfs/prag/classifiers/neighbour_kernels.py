"""Nearest-neighbour search and voting."""

import numpy as np
from numba import njit

BLOCK = 256
SLOTS_AT_ONCE = 4
SAME_DISTANCE = 1e-10
FINE_BITS = 14  # whole-number weights add up to less than 2 ** (16 + FINE_BITS)


@njit(cache=True, nogil=True)
def search(sketch, codes, weights, queries, starts, ends, skipped, count_distances):  # type: ignore[no-untyped-def]
    """For each query, the examples of its range at the `count_distances` smallest distances, nearest first.

    `codes` is example by slot, heaviest slot first, with sorted rows. `sketch` holds their low bytes as block by
    slot by example: comparing those takes few vector instructions and bounds a distance from below, so only
    a few hundred examples are measured exactly. Returns offsets, examples and distances.
    """
    steps, low_bytes = np.zeros(sketch.shape[1], np.uint16), np.zeros(sketch.shape[1], np.uint8)
    for slot in range(len(weights)):
        steps[slot] = weights[slot] >> FINE_BITS
    bounds, nearest = np.empty(BLOCK, np.uint16), np.empty(count_distances, np.int32)
    found, found_at = np.empty(len(codes), np.int32), np.empty(len(codes), np.int32)
    offsets = np.zeros(len(queries) + 1, np.int64)
    examples, distances = np.empty(len(queries) * 8, np.int32), np.empty(len(queries) * 8)
    for row in range(len(queries)):
        for slot in range(len(weights)):
            low_bytes[slot] = queries[row, slot] & 255
        farthest, count_found = (1 << 16 + FINE_BITS) - 1, 0
        for rank in range(count_distances):
            nearest[rank] = farthest
        first, last = starts[row] // BLOCK, (ends[row] + BLOCK - 1) // BLOCK
        # Starting where the query would sort finds near examples early, which prunes the rest.
        home = min(matching_range(codes, queries[row], starts[row], ends[row], np.int64(0))[0] // BLOCK, last - 1)
        for turn in range(last - first):
            block = home + turn if home + turn < last else last - 1 - turn
            if _least_bound(sketch, block, low_bytes, steps, farthest >> FINE_BITS, bounds) > farthest >> FINE_BITS:
                continue
            for at in range(max(starts[row] - block * BLOCK, 0), min(ends[row] - block * BLOCK, BLOCK)):
                if bounds[np.uint32(at)] > farthest >> FINE_BITS:
                    continue
                example, distance = block * BLOCK + at, np.int32(0)
                for slot in range(len(weights)):
                    distance = np.int32(distance + weights[slot] * (codes[example, slot] != queries[row, slot]))
                if distance <= farthest and example != skipped[row]:
                    found[count_found], found_at[count_found] = example, distance
                    count_found += 1
                    farthest = _insert_distinct(nearest, distance)
        size = offsets[row]
        if size + count_found > len(examples):
            examples, distances = _grown(examples, size + count_found), _grown(distances, size + count_found)
        for at in range(count_found):
            if found_at[at] <= farthest:
                examples[size], distances[size] = found[at], found_at[at]
                size += 1
        sort_together(distances[offsets[row] : size], examples[offsets[row] : size])
        offsets[row + 1] = size
    return offsets, examples[: offsets[-1]], distances[: offsets[-1]]


@njit(cache=True, nogil=True, _nrt=False)
def _least_bound(sketch, block, low_bytes, steps, limit, bounds):  # type: ignore[no-untyped-def]
    """Fills `bounds` and returns the least, giving up once that exceeds the limit."""
    for at in range(BLOCK):
        bounds[at] = 0
    least = np.uint16(0)
    for group in range(len(steps) // SLOTS_AT_ONCE):
        slot = group * SLOTS_AT_ONCE
        a, b, c, d = low_bytes[slot], low_bytes[slot + 1], low_bytes[slot + 2], low_bytes[slot + 3]
        w, x, y, z = steps[slot], steps[slot + 1], steps[slot + 2], steps[slot + 3]
        least = np.uint16(65535)
        for at in range(BLOCK):
            bound = np.uint16(
                bounds[at]
                + w * (sketch[block, slot, at] != a)
                + x * (sketch[block, slot + 1, at] != b)
                + y * (sketch[block, slot + 2, at] != c)
                + z * (sketch[block, slot + 3, at] != d)
            )
            bounds[at] = bound
            least = min(least, bound)
        if least > limit:
            break
    return least


@njit(cache=True, nogil=True, _nrt=False)
def _insert_distinct(nearest, distance):  # type: ignore[no-untyped-def]
    """Returns the largest distance still kept."""
    place = 0
    for rank in range(len(nearest)):
        place += nearest[rank] < distance
    if nearest[place] != distance:
        for at in range(len(nearest) - 1, place, -1):
            nearest[at] = nearest[at - 1]
        nearest[place] = distance
    return nearest[-1]


@njit(cache=True, nogil=True)
def _grown(array, needed):  # type: ignore[no-untyped-def]
    larger = np.empty(2 * needed, array.dtype)
    for at in range(len(array)):
        larger[at] = array[at]
    return larger


@njit(cache=True, nogil=True)
def sort_together(keys, items):  # type: ignore[no-untyped-def]
    """Shell sort by key: numba's argsort takes longer to compile than this runs."""
    gap = len(keys) // 3 + 1
    while gap:
        for at in range(gap, len(keys)):
            key, item, place = keys[at], items[at], at
            while place >= gap and keys[place - gap] > key:
                keys[place], items[place] = keys[place - gap], items[place - gap]
                place -= gap
            keys[place], items[place] = key, item
        gap = 0 if gap == 1 else gap // 3 + 1 if gap > 2 else 1


@njit(cache=True, nogil=True)
def matching_range(codes, query, start, end, fewest):  # type: ignore[no-untyped-def]
    """Narrows a range of sorted rows, slot by slot, to those that match, while more than `fewest` remain."""
    for slot in range(len(query)):
        low, high = (
            _first_from(codes, slot, query[slot], start, end),
            _first_from(codes, slot, query[slot] + 1, start, end),
        )
        if high - low <= fewest:
            break
        start, end = low, high
    return start, end


@njit(cache=True, nogil=True, inline="always")
def _first_from(codes, slot, value, low, high):  # type: ignore[no-untyped-def]
    while low < high:
        middle = (low + high) // 2
        if codes[middle, slot] < value:
            low = middle + 1
        else:
            high = middle
    return low


@njit(cache=True, nogil=True)
def matching_ranges(codes, queries, fewest):  # type: ignore[no-untyped-def]
    starts, ends = np.empty(len(queries), np.int64), np.empty(len(queries), np.int64)
    for row in range(len(queries)):
        starts[row], ends[row] = matching_range(codes, queries[row], np.int64(0), np.int64(len(codes)), fewest)
    return starts, ends


@njit(cache=True, nogil=True, fastmath=True)
def value_differences(offsets, examples, codes, queries, weights, profiles):  # type: ignore[no-untyped-def]
    """Ranks the neighbours anew: two values are as far apart as the classes that they go with.

    The last rows of `profiles` serve the negative codes of unseen values. Returns examples and distances.
    """
    ranked, distances = examples.copy(), np.empty(len(examples))
    for row in range(len(queries)):
        for at in range(offsets[row], offsets[row + 1]):
            distance = 0.0
            for slot in range(len(weights)):
                ours, theirs = queries[row, slot], codes[examples[at], slot]
                if ours != theirs:
                    difference = np.float32(0.05)  # values that merely behave alike are not quite the same
                    for label in range(profiles.shape[1]):
                        difference += abs(profiles[ours, label] - profiles[theirs, label])
                    distance += weights[slot] * difference / 2
            distances[at] = distance
        sort_together(distances[offsets[row] : offsets[row + 1]], ranked[offsets[row] : offsets[row + 1]])
    return ranked, distances


@njit(cache=True, nogil=True)
def vote(offsets, labels, distances, k, is_weighted, class_counts):  # type: ignore[no-untyped-def]
    """The k nearest distances vote. A tie widens k by one, then goes to the commoner class, as in TiMBL."""
    count_classes = len(class_counts)
    votes = np.zeros((len(offsets) - 1, count_classes))
    wider = np.empty(count_classes)
    for row in range(len(offsets) - 1):
        start, end = offsets[row], offsets[row + 1]
        stop, rank = start, 0
        while stop < end and rank < k + 1:
            stop += 1
            rank += stop == end or distances[stop] - distances[stop - 1] > SAME_DISTANCE
        wider[:] = 0
        rank = 0
        for at in range(start, stop):
            rank += at == start or distances[at] - distances[at - 1] > SAME_DISTANCE
            weight = 1.0
            if is_weighted:  # Dudani's: from 1 at the nearest to nearly 0 at the farthest
                span = distances[stop - 1] - distances[start]
                weight = 1.0 - 0.99 * (distances[at] - distances[start]) / max(span, SAME_DISTANCE)
            wider[labels[at]] += weight
            votes[row, labels[at]] += weight * (rank <= k)
        winner, is_tied = _winner(votes[row], class_counts)
        if is_tied:
            wider_winner, is_tied = _winner(wider, class_counts)
            if not is_tied:
                winner = wider_winner
                for label in range(count_classes):
                    votes[row, label] = wider[label]
        votes[row, winner] += 1e-3
    return votes


@njit(cache=True, nogil=True)
def _winner(votes, class_counts):  # type: ignore[no-untyped-def]
    winner, is_tied = 0, False
    for label in range(1, len(votes)):
        if votes[label] > votes[winner]:
            winner, is_tied = label, False
        elif votes[label] == votes[winner]:
            is_tied = True
            if class_counts[label] > class_counts[winner]:
                winner = label
    return winner, is_tied
