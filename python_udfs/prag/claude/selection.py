"""Chooses the sentences of new silver. The order is fixed by a seed, so a larger request extends a smaller one."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil

from duckdb import DuckDBPyConnection

from prag.claude.passages import Question

Group = list[Question]  # stays together in one call
SHORTEST_WINDOW, LONGEST_WINDOW = 10, 18


def window_groups(connection: DuckDBPyConnection, seed: int) -> list[Group]:
    rows = connection.execute(
        "select doc_id, list((position, context_key) order by position) "
        "from sentence_contexts group by doc_id, paragraph order by doc_id, min(position)"
    ).fetchall()
    documents = [
        [[Question(doc_id, position, key, "window") for position, key in sentences] for _, sentences in paragraphs]
        for doc_id, paragraphs in groupby(rows, key=lambda row: row[0])
    ]
    return in_proportion([windows(paragraphs) for paragraphs in documents], seed)


def rare_act_groups(connection: DuckDBPyConnection, seed: int) -> list[Group]:
    """The rare acts take turns, the rarest first."""
    rows = connection.execute(
        "select doc_id, position, context_key from rare_act_cues "
        "order by row_number() over (partition by act order by md5(context_key || ?)), act_share, act",
        [str(seed)],
    ).fetchall()
    return [[Question(doc_id, position, key, "rare act")] for doc_id, position, key in rows]


def windows(paragraphs: Sequence[Group]) -> list[Group]:
    """Tiles a document with whole paragraphs. Only a paragraph too long for any window is cut."""
    found: list[Group] = [[]]
    for paragraph in paragraphs:
        count = ceil(len(paragraph) / LONGEST_WINDOW)
        for part in range(count):
            piece = paragraph[part * len(paragraph) // count : (part + 1) * len(paragraph) // count]
            if len(found[-1]) >= SHORTEST_WINDOW or len(found[-1]) + len(piece) > LONGEST_WINDOW:
                found.append([])
            found[-1] += piece
    if len(found) > 1 and len(found[-2]) + len(found[-1]) <= LONGEST_WINDOW:
        found[-2:] = [found[-2] + found[-1]]
    return found


def in_proportion(documents: Iterable[list[Group]], seed: int) -> list[Group]:
    """Orders windows so that every prefix takes about the same share of each document; short leftovers come last."""

    def chance(window: Group, use: str) -> float:
        return int(hashlib.sha256(f"{seed} {use} {window[0].context_key}".encode()).hexdigest()[:12], 16) / 16**12

    timed = []
    for document in documents:
        size, taken = sum(map(len, document)), 0
        for window in sorted(document, key=lambda window: (len(window) < SHORTEST_WINDOW, chance(window, "order"))):
            timed.append(((taken + chance(window, "time") * len(window)) / size, window))
            taken += len(window)
    return [window for _, window in sorted(timed)]


def first_groups(groups: Iterable[Group], count: int) -> Iterator[Group]:
    """Groups until there are `count` sentences, leaving out repeats of a sentence in the same context."""
    seen: set[str] = set()
    for group in groups:
        if len(seen) >= count:
            return
        if new := {question.context_key: question for question in group if question.context_key not in seen}:
            seen |= new.keys()
            yield list(new.values())


def pack(groups: Iterable[Group], size: int) -> list[Group]:
    """Batches of up to `size` sentences; a small last one joins the one before."""
    batches: list[Group] = []
    for piece in (group[at : at + size] for group in groups for at in range(0, len(group), size)):
        if not batches or len(batches[-1]) + len(piece) > size:
            batches.append([])
        batches[-1] += piece
    if len(batches) > 1 and len(batches[-1]) < size / 2:
        batches[-2:] = [batches[-2] + batches[-1]]
    return batches
