"""Treebanks as token tables: the parser's tree of each sentence beside the right one."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from prag.errors import PragError
from prag.parsing.conllu import Word, read_conllu

SCHEMA = pa.schema(
    {
        "sentence_id": pa.int32(),
        "position": pa.int32(),
        "word": pa.string(),
        "lemma": pa.string(),
        "upos": pa.string(),
        "feats": pa.string(),
        "head": pa.int32(),
        "deprel": pa.string(),
        "gold_head": pa.int32(),
        "gold_deprel": pa.string(),
    }
)
FOLD_BLOCK = 100  # sentences; neighbours share a document, and so a fold


def token_table(parsed: list[list[Word]], gold: list[list[Word]]) -> pa.Table:
    rows = [
        (sentence_id, position, *ours, theirs.head, theirs.deprel)
        for sentence_id, sentences in enumerate(zip(parsed, gold, strict=True))
        for position, (ours, theirs) in enumerate(zip(*sentences, strict=True), start=1)
    ]
    return pa.table(list(map(list, zip(*rows, strict=True))), schema=SCHEMA)


def read_sentences(path: Path) -> list[list[Word]]:
    sentences = [tree.words for tree in read_conllu(path)]
    if not sentences:
        raise PragError(f"{path}: holds no sentences")
    return sentences


def read_treebank(path: Path) -> pa.Table:
    """Parses a CoNLL-U file's words. A Parquet file, as `prag jackknife` writes it, is parsed already."""
    if path.suffix.lower() == ".parquet":
        try:
            return pq.read_table(path, columns=SCHEMA.names).cast(SCHEMA)
        except (OSError, pa.ArrowException) as error:
            raise PragError(f"{path}: is not a file that `prag jackknife` wrote: {error}") from None
    gold = read_sentences(path)
    from prag.parsing.parser import load_parser

    return token_table(load_parser().parse_words(_forms(gold)), gold)


def jackknife(gold: list[list[Word]], folds: int, epochs: int) -> pa.Table:
    """Parses each fold with a parser that was trained on the others, and so errs as it does on new text."""
    from prag.parsing.lemmatizer import Lemmatizer
    from prag.parsing.parser import Parser
    from prag.parsing.training import train_pipeline

    if not 2 <= folds <= len(gold):
        raise PragError(f"{len(gold)} sentences cannot be cut into {folds} folds")
    block = min(FOLD_BLOCK, len(gold) // folds)
    fold_of = [index // block % folds for index in range(len(gold))]
    parses = []
    for fold in range(folds):
        seen = [words for words, home in zip(gold, fold_of, strict=True) if home != fold]
        unseen = [words for words, home in zip(gold, fold_of, strict=True) if home == fold]
        lemmatizer = Lemmatizer.train([word for words in seen for word in words])
        parser = Parser(train_pipeline(seen, epochs, lambda *_: None), lemmatizer)
        parses.append(iter(parser.parse_words(_forms(unseen))))
    return token_table([next(parses[fold]) for fold in fold_of], gold)


def _forms(sentences: list[list[Word]]) -> list[list[str]]:
    return [[word.form for word in words] for words in sentences]


def joined(tables: Sequence[pa.Table]) -> pa.Table:
    """One token table, with its sentences numbered afresh."""
    table = pa.concat_tables(tables)
    return table.set_column(0, "sentence_id", [np.cumsum(table["position"].to_numpy() == 1, dtype=np.int32) - 1])
