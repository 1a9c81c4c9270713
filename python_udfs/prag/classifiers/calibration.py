"""Turns scores into probabilities that come true as often as they claim."""

from typing import NamedTuple

import numpy as np

SCALES = np.geomspace(0.25, 4, 17)
FEWEST_ROWS = 30
PRIOR_ROWS = 5.0  # how firmly a small sample leaves the confidence as it was


class Calibration(NamedTuple):
    """`scale` multiplies the scores; `slope` and `intercept` then adjust the log-odds of the label chosen."""

    scale: float = 1.0
    slope: float = 1.0
    intercept: float = 0.0

    def confidence(self, probabilities: np.ndarray) -> np.ndarray:
        return _sigmoid(self.slope * _log_odds(probabilities) + self.intercept)


def softmax(scores: np.ndarray, scale: float) -> np.ndarray:
    powers = np.exp(scale * (scores - scores.max(axis=1, keepdims=True)))
    return powers / powers.sum(axis=1, keepdims=True)


def fit_scale(scores: np.ndarray, targets: np.ndarray) -> float:
    if len(targets) < FEWEST_ROWS:
        return 1.0
    losses = [-np.log(softmax(scores, scale)[np.arange(len(targets)), targets] + 1e-6).sum() for scale in SCALES]
    return float(SCALES[np.argmin(losses)])


def fit_confidence(scale: float, probabilities: np.ndarray, is_right: np.ndarray) -> Calibration:
    """Logistic regression of being right on the log-odds (Platt), by damped Newton steps."""
    inputs = np.column_stack([_log_odds(probabilities), np.ones(len(is_right))])
    unchanged = np.array([1.0, 0.0])
    line = np.zeros(2)  # Newton's method is stable from here
    for _ in range(25):
        fitted = _sigmoid(inputs @ line)
        gradient = inputs.T @ (fitted - is_right) + PRIOR_ROWS * (line - unchanged)
        line = line - np.linalg.solve((inputs.T * fitted * (1 - fitted)) @ inputs + PRIOR_ROWS * np.eye(2), gradient)
    return Calibration(scale, *line.round(4).tolist())


def _log_odds(probabilities: np.ndarray) -> np.ndarray:
    clipped = np.clip(probabilities, 1e-5, 1 - 1e-5)
    return np.log(clipped / (1 - clipped))


def _sigmoid(values: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(values / 2)
