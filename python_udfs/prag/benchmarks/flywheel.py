"""Streams a genre that the model has never seen, in rounds, with its silver labels replayed as Claude's answers."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from prag.classifiers.examples import Examples
from prag.classifiers.interface import LEAD
from prag.classifiers.training import train_version
from prag.classifiers.version import Version
from prag.flywheel.versions import WRITTEN, compare, objection, train_on_top

ROUNDS = 5
TARGET = 0.9  # the fixed accuracy, of act
AUDIT_SHARE = 0.1  # on top of what is routed
HEADER = [
    "round",
    "answers",
    "version",
    "routed of next",
    "test: routed",
    "new text: routed",
    "test: act",
    "others: act",
]
Ranker = Callable[[pa.Table], np.ndarray]  # from predictions, each sentence's priority, in their order


def starting_version(training: Examples, is_streamed: np.ndarray) -> Version:
    """Trained like the base, less the streamed genre, and without the teacher, who has seen that genre."""
    part = np.array(training.column("base_part"))
    calibration = training.where(~is_streamed & (part == "tuning"))
    return train_version(training.where(~is_streamed & (part == "training")), calibration=calibration)


def stream_rounds(
    base: Version, stream: Examples, written: Examples, test: Examples, others: Examples, rank: Ranker
) -> list[list[object]]:
    """A row before the first round and after each. `written` is the held-out written silver."""
    chance = np.random.default_rng(0)
    rounds = chance.permutation(stream.documents.max() + 1)[stream.documents] % ROUNDS
    is_answered, is_audit = np.zeros((2, len(stream)), bool)
    is_new_text = ~np.isin(test.column("text").to_pylist(), stream.column("text").to_pylist())
    current, verdict, rows = base, "start", []
    for number in range(ROUNDS + 1):
        priorities, is_wrong = _read(current, test, rank)
        shares = [_needed(priorities[kept], is_wrong[kept]).mean() for kept in (slice(None), is_new_text)]
        scores = [*shares, 1 - is_wrong.mean(), 1 - _is_wrong(current.predict(others, [LEAD]), others).mean()]
        rows.append([number, is_answered.sum(), verdict, "", *(f"{100 * score:.1f}" for score in scores)])
        if number == ROUNDS:
            break
        places = np.flatnonzero(rounds == number)
        is_routed = _needed(*_read(current, stream.where(rounds == number), rank))
        rows[-1][3] = f"{100 * is_routed.mean():.1f}"
        is_audit[chance.choice(places, max(10, int(AUDIT_SHARE * is_routed.sum())), replace=False)] = True
        is_answered[places[is_routed]] = True
        is_answered |= is_audit
        labels = stream.column("labels").take(pa.array(np.arange(len(stream)), mask=~is_answered))
        answers = stream.table.drop_columns("labels").append_column("labels", labels)
        tables = [
            answers.append_column("test", pa.array(np.where(is_audit, "own", np.array(None)), pa.string())),
            written.table.append_column("test", pa.repeat(WRITTEN, len(written))),
        ]
        examples = Examples.from_table(pa.concat_tables(tables, promote_options="permissive"))
        candidate = train_on_top(examples, base)
        is_refused = objection(compare(examples, candidate, current, base))
        current, verdict = (current, "refused") if is_refused else (candidate, "promoted")
    return rows


def _read(version: Version, examples: Examples, rank: Ranker) -> tuple[np.ndarray, np.ndarray]:
    predictions = version.predict(examples)
    return rank(predictions), _is_wrong(predictions, examples)


def _is_wrong(predictions: pa.Table, examples: Examples) -> np.ndarray:
    acts = predictions.filter((pc.field("model") == LEAD) & (pc.field("field") == "act"))["label"]
    return np.array(pc.not_equal(acts, examples.labels("act")))


def _needed(priorities: np.ndarray, is_wrong: np.ndarray) -> np.ndarray:
    """Marks the shortest head of the queue whose answers bring the accuracy to the target."""
    order = np.argsort(-priorities, kind="stable")
    errors_left = is_wrong.sum() - np.concatenate([[0], is_wrong[order].cumsum()])
    return np.isin(np.arange(len(order)), order[: np.argmax(1 - errors_left / len(order) >= TARGET - 1e-9)])
