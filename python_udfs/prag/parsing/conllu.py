"""Reads CoNLL-U treebanks, plain or gzipped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from prag.errors import PragError
from prag.text.files import read_string

COLUMN_COUNT = 10
RANGE_OR_EMPTY_NODE = re.compile(r"\d+[-.]\d+")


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
    return list(_trees(path, StringIO(read_string(path, may_be_empty=True), newline=None)))


def treebank_source(path: Path) -> str:
    """The file's name in the licence seed: `ud-ewt` for `en_ewt-ud-train.conllu`, `mine` for `mine-dev.conllu`."""
    release = re.match(r"en_([a-z]+)-", path.name.lower())
    return f"ud-{release[1]}" if release else re.sub(r"([-_](train|dev|test))?(\..*)?$", "", path.name.lower(), count=1)


def _trees(path: Path, lines: Iterator[str]) -> Iterator[Tree]:
    tree, word_lines = Tree(), list[int]()
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            if tree.words:
                yield _checked(path, tree, word_lines)
            tree, word_lines = Tree(line=number + 1), []
        elif line.startswith("#"):
            key, _, value = line[1:].partition("=")
            tree.comments[key.strip()] = value.strip()
        elif word := _word(f"{path}, line {number}", line.rstrip("\n"), len(tree.words) + 1):
            tree.words.append(word)
            word_lines.append(number)
    if tree.words:
        yield _checked(path, tree, word_lines)


def _word(place: str, line: str, expected_id: int) -> Word | None:
    columns = line.split("\t")
    if len(columns) != COLUMN_COUNT:
        raise PragError(f"{place}: {len(columns)} tab-separated columns, where CoNLL-U has {COLUMN_COUNT}")
    word_id, form, lemma, upos, _, feats, head, deprel, _, _ = columns
    if RANGE_OR_EMPTY_NODE.fullmatch(word_id):
        return None
    if word_id != str(expected_id):
        raise PragError(f"{place}: word id {word_id!r}, where {expected_id} comes next")
    if not head.isdecimal() or len(head) > 9:
        raise PragError(f"{place}: head {head!r} is not a word number")
    if not form.strip():
        raise PragError(f"{place}: the word has no form")
    if deprel.strip() in {"", "_"}:
        raise PragError(f"{place}: the word has no dependency label")
    return Word(form, lemma, upos, "" if feats == "_" else feats, int(head), deprel.strip().lower())


def _checked(path: Path, tree: Tree, word_lines: list[int]) -> Tree:
    heads = [word.head for word in tree.words]
    if max(heads) > len(heads):
        line = word_lines[heads.index(max(heads))]
        raise PragError(f"{path}, line {line}: head {max(heads)}, but the sentence has {len(heads)} words")
    if heads.count(0) > 1:
        raise PragError(f"{path}, line {word_lines[heads.index(0, heads.index(0) + 1)]}: the sentence's second root")
    rooted = {0}
    for start in range(1, len(heads) + 1):
        walked: set[int] = set()
        position = start
        while position not in rooted:
            if position in walked:
                raise PragError(f"{path}, line {word_lines[position - 1]}: this word's heads form a cycle")
            walked.add(position)
            position = heads[position - 1]
        rooted |= walked
    return tree
