"""Reads documents with a model: each sentence sees the label that the model gave the one before."""

from functools import partial

import numpy as np
import pyarrow as pa
from numba import njit

from prag.classifiers.calibration import Calibration, fit_confidence, fit_scale, softmax
from prag.classifiers.coherence import cohere
from prag.classifiers.examples import NO_LABEL, Examples
from prag.classifiers.interface import LEAD, Classifier, Evidence, Scored, Scorer

PATIENT_ROUNDS = 8


class Reading:
    """One model's scores for every sentence and field."""

    def __init__(self, model: Classifier, examples: Examples, is_coherent: bool = True) -> None:
        self.model, self.examples, schema = model, examples, model.schema
        self.is_coherent = is_coherent and model.name == LEAD
        scorer = model.scorer(examples)
        previous = walk(scorer, schema.context_field, examples.opens_document, len(schema.previous_values) - 1)
        self.scored = {field: scorer(field, np.arange(len(examples)), previous) for field in schema.classes}

    def release(self) -> None:
        """Gathers the evidence now and frees what the search needed, unless calibration may still change labels."""
        if self.is_coherent:
            return
        for field, (scores, explain) in self.scored.items():
            ranked = np.argsort(-scores, axis=1, kind="stable")
            evidence = explain(ranked[:, 0].copy(), ranked[:, :2][:, -1].copy())
            self.scored[field] = Scored(scores, partial(lambda kept, *_: kept, evidence))
        self.model = type(self.model)(self.model.tables, self.model.schema, self.model.memory)

    def decide(self, scales: dict[str, float]) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
        """Labels and class probabilities, by field. Only the lead's are made coherent."""
        probabilities = {field: softmax(scored.scores, scales[field]) for field, scored in self.scored.items()}
        if self.is_coherent:
            return cohere(probabilities, self.model.schema, self.examples)
        return {field: shares.argmax(axis=1) for field, shares in probabilities.items()}, probabilities

    def predictions(self, calibrations: dict[str, Calibration]) -> pa.Table:
        chosen, probabilities = self.decide({field: calibration.scale for field, calibration in calibrations.items()})
        tables, rows = [], np.arange(len(self.examples))
        for field, scored in self.scored.items():
            labels, shares, classes = chosen[field], probabilities[field], pa.array(self.model.schema.classes[field])
            others = shares.copy()
            others[rows, labels] = -1
            rivals = others.argmax(axis=1)
            columns = {
                "sentence_id": self.examples.column("sentence_id"),
                "model": pa.repeat(self.model.name, len(rows)),
                "field": pa.repeat(field, len(rows)),
                "label": classes.take(labels),
                "confidence": calibrations[field].confidence(shares[rows, labels]).round(4),
                "runner_up": classes.take(pa.array(rivals, mask=rivals == labels)),
                "margin": (shares[rows, labels] - others[rows, rivals].clip(0)).round(4),
                "is_overruled": scored.scores[rows, labels] < scored.scores.max(axis=1),
                "evidence": _as_lists(scored.explain(labels, rivals)),
            }
            tables.append(pa.table(columns))
        return pa.concat_tables(tables)


def calibrate(readings: list[Reading]) -> dict[str, Calibration]:
    """From readings of labelled sentences that their models were not trained on. They share one schema."""
    classes = readings[0].model.schema.classes
    targets = {f: np.concatenate([r.examples.label_codes(f, classes[f]) for r in readings]) for f in classes}
    scales = {}
    for field, codes in targets.items():
        scores = np.concatenate([reading.scored[field].scores for reading in readings])
        scales[field] = fit_scale(scores[codes != NO_LABEL], codes[codes != NO_LABEL])
    decisions = [reading.decide(scales) for reading in readings]
    calibrations = {}
    for field, codes in targets.items():
        labels, shares = (np.concatenate([decision[part][field] for decision in decisions]) for part in (0, 1))
        rows = np.flatnonzero(codes != NO_LABEL)
        calibrations[field] = fit_confidence(scales[field], shares[rows, labels[rows]], labels[rows] == codes[rows])
    return calibrations


def walk(scorer: Scorer, field: str, opens_document: np.ndarray, start: int) -> np.ndarray:
    """Each row's previous label, exactly as reading one sentence at a time would give it, but scored in batches.

    Each round walks on the answers known so far, guesses past the gaps, and scores the gaps.
    """
    count = len(opens_document)
    answers = np.full((count, start + 1), -1, np.int16)  # row by previous label
    guesses = np.zeros(count, np.int16)
    is_needed = ~np.append(opens_document[1:], True)  # nothing follows a document's last sentence
    for round_number in range(count + 1):
        previous = _follow(answers, guesses, opens_document, start)
        rows = np.flatnonzero((answers[np.arange(count), previous] < 0) & is_needed)
        if not len(rows):
            break
        asked = previous[rows]
        if round_number >= PATIENT_ROUNDS:
            # One change may ripple down a long document: answer ever more rows ahead, for every previous label.
            reach = 2 ** min(round_number - PATIENT_ROUNDS, 40)
            last_gap = np.maximum.accumulate(np.where(np.isin(np.arange(count), rows), np.arange(count), -np.inf))
            rows, asked = np.nonzero((answers < 0) & (np.arange(count) - last_gap < reach)[:, None])
        answers[rows, asked] = guesses[rows] = scorer(field, rows, asked).scores.argmax(axis=1)
    return previous


@njit(cache=True, nogil=True)
def _follow(answers, guesses, opens_document, start):  # type: ignore[no-untyped-def]
    previous = np.empty(len(answers), np.int64)
    label = start
    for row in range(len(answers)):
        previous[row] = start if opens_document[row] else label
        label = answers[row, previous[row]] if answers[row, previous[row]] >= 0 else guesses[row]
    return previous


def _as_lists(evidence: Evidence) -> pa.Array:
    is_shown = evidence.parts >= 0
    steps = [evidence.parts[is_shown].astype(np.int32), evidence.amounts[is_shown].astype(np.float32)]
    offsets = np.concatenate([[0], is_shown.sum(axis=1).cumsum()])
    return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(steps, ["part", "amount"]))
