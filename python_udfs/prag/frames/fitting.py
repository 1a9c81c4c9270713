"""Fits the weights that rank guesses, so that the expected token F1 of the one chosen is highest."""

import numpy as np

from prag.frames.ranking import Features

STEPS = 200
STEP_SIZE = 0.05
DECAY = 0.00015


def fit_weights(questions: list[list[tuple[Features, float]]]) -> dict[str, float]:
    """Each question is its candidates' features, with the F1 from 0 to 1 that each would earn. Uses Adam."""
    questions = [candidates for candidates in questions if candidates]
    rows = [row for candidates in questions for row in candidates]
    names = sorted({name for features, _ in rows for name in features})
    columns = {name: column for column, name in enumerate(names)}
    matrix = np.zeros((len(rows), len(names)), np.float32)
    for row, (features, _) in zip(matrix, rows, strict=True):
        row[[columns[name] for name in features]] = list(features.values())
    rewards = np.array([reward for _, reward in rows], np.float32)
    sizes = np.array([len(candidates) for candidates in questions])
    starts = sizes.cumsum() - sizes

    def by_question(operation: np.ufunc, values: np.ndarray) -> np.ndarray:
        return np.repeat(operation.reduceat(values, starts), sizes)

    weights, mean, square = np.zeros((3, len(names)), np.float32)
    for _ in range(STEPS):
        scores = matrix @ weights
        chances = np.exp(scores - by_question(np.maximum, scores))
        chances /= by_question(np.add, chances)
        advantages = chances * (rewards - by_question(np.add, chances * rewards))
        gradient = advantages @ matrix / len(questions) - DECAY * weights
        mean = 0.9 * mean + 0.1 * gradient
        square = 0.99 * square + 0.01 * gradient**2
        weights += STEP_SIZE * mean / (np.sqrt(square) + 1e-6)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True) if abs(weight) >= 0.05}
