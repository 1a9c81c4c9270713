"""What a model must provide. A file in `models/` that subclasses `Classifier` is a model."""

import os
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

import numpy as np
import pyarrow as pa

from prag.classifiers import models
from prag.classifiers.examples import Examples

if TYPE_CHECKING:
    from prag.classifiers.memory import Memory

LEAD = "perceptron"  # the model whose answers are `labels`
Item = TypeVar("Item")


@dataclass(frozen=True)
class Schema:
    """The classes of each field, and the field whose previous label is a slot."""

    classes: dict[str, list[str]]
    context_field: str

    @property
    def previous_values(self) -> list[str]:
        """The previous-label slot's values: one per class, and last the start of a document."""
        return [f"previous_{self.context_field}={label}" for label in [*self.classes[self.context_field], "-"]]


@dataclass(frozen=True)
class Training:
    examples: Examples
    schema: Schema
    targets: dict[str, np.ndarray]  # class numbers, or NO_LABEL
    previous: np.ndarray  # places in `schema.previous_values`
    hides_genre: np.ndarray  # rows taught as if the user had given no genre
    is_distilled: np.ndarray  # labelled by the teacher; memory leaves them out
    shares: dict[str, np.ndarray]  # each row's class probabilities: the teacher's, or all on its label


class Evidence(NamedTuple):
    """For each row, the parts of the model that decided it (-1 pads), each with an amount."""

    parts: np.ndarray
    amounts: np.ndarray


class Scored(NamedTuple):
    scores: np.ndarray  # row by class, on a logarithmic scale
    explain: Callable[[np.ndarray, np.ndarray], Evidence]  # given each row's label and runner-up


class TraceStyle(NamedTuple):
    """How the `traces` view words a model's evidence."""

    heading: str  # may hold {label} and {runner_up}
    step: str  # may hold {part}, {amount} and {signed_amount}
    separator: str


Scorer = Callable[[str, np.ndarray, np.ndarray], Scored]  # field, rows, and each one's previous label


class Classifier(ABC):
    """A trained model, for all fields. It is nothing but its tables."""

    name: ClassVar[str]
    style: ClassVar[TraceStyle]
    reads_terms: ClassVar[bool] = False  # else it is given only slots, which is cheaper
    reads_memory: ClassVar[bool] = False  # the remembered examples count towards its size

    def __init__(self, tables: Mapping[str, pa.Table], schema: Schema, memory: "Memory") -> None:
        self.tables, self.schema, self.memory = tables, schema, memory

    @classmethod
    @abstractmethod
    def train(cls, training: Training, memory: "Memory", base: Self | None) -> dict[str, pa.Table]:
        """The model's tables, whose names start with its own."""

    @abstractmethod
    def scorer(self, examples: Examples) -> Scorer: ...

    def parts(self) -> pa.Table:
        """Row i describes part i: `description`, and `sentence_id` if it is a remembered example."""
        return self.memory.parts()


def classifier_types() -> dict[str, type[Classifier]]:
    found = {}
    for file in pkgutil.iter_modules(models.__path__):
        for value in vars(import_module(f"{models.__name__}.{file.name}")).values():
            if isinstance(value, type) and issubclass(value, Classifier) and hasattr(value, "name"):
                found[value.name] = value
    return dict(sorted(found.items()))


def in_threads(work: Callable[[Item], Any], items: Iterable[Item]) -> list[Any]:
    """The kernels release the interpreter's lock, so threads use every core."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, items))
