"""The averaged perceptron's loops. Rows are lists of feature numbers, as `offsets` into `features`."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True, fastmath=True)
def learn(weights, offsets, features, rows, shares, importance, head_starts, margin, rates):  # type: ignore[no-untyped-def]
    """Visits `rows` in order, and returns the mean of the weights over all visits.

    A sentence moves weight from the rivals that come within `margin` of its label, the closest most (a
    softmax). Common classes get `head_starts` here, so the weights learn to favour the rare ones a little.
    A feature's steps shrink as it is updated (AdaGrad), so rare words still learn while common ones settle.
    """
    count_classes = weights.shape[1]
    lags = np.zeros_like(weights)
    updated = np.full(len(weights), 1.0, np.float32)
    step = np.empty(count_classes, np.float32)
    for visit, row in enumerate(rows):
        own = features[offsets[row] : offsets[row + 1]]
        for label in range(count_classes):
            step[label] = head_starts[label] + margin * (1 - shares[row, label])
        for feature in own:
            for label in range(count_classes):
                step[label] += weights[feature, label]
        top, total, size = step[0], np.float32(0), np.float32(0)
        for label in range(count_classes):
            top = max(top, step[label])
        for label in range(count_classes):
            step[label] = np.exp(max(step[label] - top, -30))
            total += step[label]
        for label in range(count_classes):
            change = shares[row, label] - step[label] / total
            step[label] = change * importance[row] if abs(change) > 0.005 else 0
            size += step[label] ** 2
        if size == 0:
            continue
        age = np.float32(visit / len(rows))
        for feature in own:
            updated[feature] += size
            scale = np.float32(rates[feature] / np.sqrt(updated[feature]))
            for label in range(count_classes):
                weights[feature, label] += scale * step[label]
                lags[feature, label] += age * scale * step[label]
    for feature in range(len(weights)):
        for label in range(count_classes):
            weights[feature, label] -= lags[feature, label]
    return weights


@njit(cache=True, nogil=True, fastmath=True)
def add_scores(weights, offsets, features, rows, scores):  # type: ignore[no-untyped-def]
    for at, row in enumerate(rows):
        for feature in features[offsets[row] : offsets[row + 1]]:
            for label in range(weights.shape[1]):
                scores[at, label] += weights[feature, label]


@njit(cache=True, nogil=True)
def keep_strongest(weights, offsets, features, rows, labels, rivals, strongest, amounts):  # type: ignore[no-untyped-def]
    """Keeps each row's features that add most to its label's lead over the rival, largest first."""
    last = amounts.shape[1] - 1
    for at, row in enumerate(rows):
        for feature in features[offsets[row] : offsets[row + 1]]:
            amount = weights[feature, labels[at]] - weights[feature, rivals[at]]
            if amount > amounts[at, last]:
                place = last
                while place and amounts[at, place - 1] < amount:
                    strongest[at, place], amounts[at, place] = strongest[at, place - 1], amounts[at, place - 1]
                    place -= 1
                strongest[at, place], amounts[at, place] = feature, amount
