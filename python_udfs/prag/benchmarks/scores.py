"""Accuracy, macro-F1, calibration error and bootstrap intervals."""

from collections.abc import Sequence

import numpy as np

RESAMPLES = 1000
BINS = 10


def macro_f1(gold: np.ndarray, predicted: np.ndarray) -> float:
    """The mean over the classes present in `gold`."""
    scores = [
        2 * np.sum((gold == c) & (predicted == c)) / (np.sum(gold == c) + np.sum(predicted == c)) for c in set(gold)
    ]
    return float(np.mean(scores))


def pair(gold: np.ndarray, predicted: np.ndarray) -> str:
    return f"{100 * np.mean(gold == predicted):.1f} / {100 * macro_f1(gold, predicted):.1f}"


def calibration_error(is_right: np.ndarray, confidence: np.ndarray) -> float:
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, confidence - is_right)).sum() / len(is_right))


def with_interval(is_right: np.ndarray, documents: np.ndarray) -> str:
    """Accuracy and its 95% interval. Whole documents are resampled, since their sentences are alike."""
    _, numbers = np.unique(documents, return_inverse=True)
    rights, sizes = np.bincount(numbers, is_right), np.bincount(numbers)
    samples = np.random.default_rng(0).integers(len(sizes), size=(RESAMPLES, len(sizes)))
    low, high = 100 * np.quantile(rights[samples].sum(axis=1) / sizes[samples].sum(axis=1), [0.025, 0.975])
    return f"{100 * is_right.mean():.1f} ({low:.1f} to {high:.1f})"


def print_table(header: list[str], rows: list[list[object]]) -> None:
    lines: list[Sequence[object]] = [header, ["---"] * len(header), *rows]
    for row in lines:
        print("| " + " | ".join(map(str, row)) + " |")
    print(flush=True)
