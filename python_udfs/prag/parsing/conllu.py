"""Reads CoNLL-U treebanks, plain or gzipped."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from prag.errors import PragError

COLUMN_COUNT = 10


class Word(NamedTuple):
    form: str
    lemma: str
    upos: str
    feats: str
    head: int  # from 1; 0 is the root
    deprel: str


@dataclass
class Tree:
    words: list[Word] = field(default_factory=list)
    comments: dict[str, str] = field(default_factory=dict)
    line: int = 1  # where it starts in its file


def read_conllu(path: Path) -> list[Tree]:
    """The basic trees of a file: multiword ranges and empty nodes are passed over."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
            return list(_trees(path, iter(lines)))
    except (OSError, EOFError, UnicodeDecodeError) as error:
        raise PragError(f"{path}: cannot be read: {error}") from error


def treebank_source(path: Path) -> str:
    """The file's name in the licence seed: `ud-ewt` for `en_ewt-ud-train.conllu`, else its name up to the first dot."""
    release = re.match(r"en_([a-z]+)-", path.name.lower())
    return f"ud-{release[1]}" if release else path.name.partition(".")[0].lower()


def _trees(path: Path, lines: Iterator[str]) -> Iterator[Tree]:
    tree = Tree()
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            if tree.words:
                yield _checked(path, tree)
            tree = Tree(line=number + 1)
        elif line.startswith("#"):
            key, _, value = line[1:].partition("=")
            tree.comments[key.strip()] = value.strip()
        elif word := _word(f"{path}, line {number}", line.rstrip("\n"), len(tree.words) + 1):
            tree.words.append(word)
    if tree.words:
        yield _checked(path, tree)


def _word(place: str, line: str, expected_id: int) -> Word | None:
    columns = line.split("\t")
    if len(columns) != COLUMN_COUNT:
        raise PragError(f"{place}: {len(columns)} tab-separated columns, where CoNLL-U has {COLUMN_COUNT}")
    word_id, form, lemma, upos, _, feats, head, deprel, _, _ = columns
    if "-" in word_id or "." in word_id:
        return None
    if word_id != str(expected_id):
        raise PragError(f"{place}: word id {word_id!r}, where {expected_id} comes next")
    if not head.isdecimal():
        raise PragError(f"{place}: head {head!r} is not a word number")
    return Word(form, lemma, upos, "" if feats == "_" else feats, int(head), deprel)


def _checked(path: Path, tree: Tree) -> Tree:
    heads = [word.head for word in tree.words]
    place = f"{path}, line {tree.line}: the sentence that starts here"
    if max(heads) > len(heads):
        raise PragError(f"{place} has {len(heads)} words, but a head {max(heads)}")
    if heads.count(0) != 1:
        raise PragError(f"{place} has {heads.count(0)} roots")
    rooted = {0}
    for start in range(1, len(heads) + 1):
        walked: set[int] = set()
        position = start
        while position not in rooted:
            if position in walked:
                raise PragError(f"{place} has a cycle through word {position}")
            walked.add(position)
            position = heads[position - 1]
        rooted |= walked
    return tree
