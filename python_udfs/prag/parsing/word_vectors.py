"""Word vectors from BERT's input layer, which tell the parser about words that the treebanks lack."""

from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from spacy.language import Language
from spacy.vectors import Vectors

MODEL = "google-bert/bert-base-uncased"
TRAINING_WIDTH = 256


def pretrained_vectors() -> tuple[list[str], np.ndarray]:
    pieces = Path(hf_hub_download(MODEL, "vocab.txt")).read_text(encoding="utf-8").split("\n")
    with safe_open(hf_hub_download(MODEL, "model.safetensors"), "numpy") as weights:
        table = weights.get_tensor("bert.embeddings.word_embeddings.weight")
    rows = [row for row, piece in enumerate(pieces) if piece.isascii() and piece.isalpha()]
    centred = table[rows] - table[rows].mean(axis=0)
    _, axes = np.linalg.eigh(centred.T @ centred)
    reduced = centred @ axes[:, ::-1][:, :TRAINING_WIDTH]
    return [pieces[row] for row in rows], reduced / reduced.std()


def set_vectors(nlp: Language, words: list[str], vectors: np.ndarray) -> None:
    data = np.ascontiguousarray(vectors, np.float32)
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data, keys=words, attr="NORM", name="bert")


def fold_projection(nlp: Language, words: list[str], vectors: np.ndarray) -> None:
    """Applies the learned projection to the vectors once: the same outputs from a quarter of the bytes."""
    layer = next(node for node in nlp.get_pipe("tok2vec").model.walk() if node.name == "static_vectors")
    projection = layer.get_param("W")
    set_vectors(nlp, words, vectors @ projection.T)
    layer.set_param("W", None)  # thinc resizes only a layer without weights
    layer.set_dim("nM", len(projection), force=True)
    layer.set_param("W", np.eye(len(projection), dtype=np.float32))
