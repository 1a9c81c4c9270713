"""Compares plain IGTree and IB1 with TiMBL on the same slots."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np

from prag.classifiers.examples import Examples
from prag.classifiers.models.igtree import Tree
from prag.classifiers.neighbours import Index, Options
from prag.classifiers.training import train_version


def agreement_with_timbl(training: Examples, test: Examples, field: str) -> dict[str, float]:
    """The share of test rows given the same label. Both sides get the silver's previous act."""
    memory = train_version(training, models=[]).memory
    schema, targets = memory.schema, memory.targets(field)
    acts = schema.classes[schema.context_field]
    previous = np.where(test.opens_document, len(acts), np.roll(test.label_codes(schema.context_field, acts), 1))
    queries = memory.queries(test).filled(np.arange(len(test)), previous)

    tree = Tree.grow(memory.codes, targets, len(schema.classes[field]), memory.weightings(field)["gain ratio"]).pruned(
        1
    )
    index = Index(memory, field, "gain ratio", None)
    ours = {"IGTree": ("-a1", tree.labels[tree.paths(queries)[1]])}
    ours |= {f"IB1 k={k}": (f"-k{k}", index.score(queries, Options(k)).scores.argmax(axis=1)) for k in (1, 5)}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        np.savetxt(folder / "train", np.column_stack([memory.codes, targets]), "v%d")
        np.savetxt(folder / "test", np.column_stack([queries, test.label_codes(field, schema.classes[field])]), "v%d")
        return {model: float(np.mean(_timbl(folder, option) == labels)) for model, (option, labels) in ours.items()}


def _timbl(folder: Path, option: str) -> np.ndarray:
    command = ["timbl", "-f", "train", "-t", "test", "-o", "out", "-F", "Columns", "-w", "gr", option]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return np.array([int(line.split()[-1][1:]) for line in (folder / "out").read_text().splitlines()])
