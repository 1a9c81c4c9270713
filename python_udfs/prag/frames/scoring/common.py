"""What the tests share: counting matches, aligning two tokenisations, and the naive reader."""

import csv
import io
from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from prag.errors import PragError
from prag.frames.reading import Frame, Link, Role, Sentence
from prag.text.files import read_string

CAUSAL_WORDS = {"because", "since", "for", "so", "to", "by"}
SPEECH_VERBS = {"say", "ask", "tell", "cry", "answer", "think", "know"}


class Score(NamedTuple):
    """One row of the report, in percent."""

    measure: str
    size: int
    prag: float
    baseline: float


def f1(found: Set, gold: Set) -> float:
    return 200 * len(found & gold) / (len(found) + len(gold) or 1)


def letter_count(text: str) -> int:
    """A length without white space, on which any two ways of splitting a text agree."""
    return len("".join(text.split()))


def read_lines(path: Path) -> list[str]:
    return [line.rstrip("\n") for line in io.StringIO(read_string(path, may_be_empty=True), newline=None)]


def read_tsv(path: Path, *required: str) -> list[dict[str, str]]:
    reader = csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    if missing := [column for column in required if column not in (reader.fieldnames or ())]:
        raise PragError(f"{path}: has no column {missing[0]!r}")
    return list(reader)


def naive_reading(sentences: list[Sentence]) -> list[Sentence]:
    """The baseline uses tags alone: a verb's agent is the noun before it, its patient the noun after it."""
    naive = [Sentence(sentence.position, sentence.text, sentence.tokens) for sentence in sentences]
    previous = None
    for sentence in naive:
        nouns = [token for token in sentence.tokens if token.upos in {"NOUN", "PROPN", "PRON"}]
        for verb in [token for token in sentence.tokens if token.upos == "VERB" or token.deprel == "cop"]:
            frame = Frame(sentence, verb.position, "event", verb.lemma)
            before = [noun for noun in nouns if noun.position < verb.position][-1:]
            after = [noun for noun in nouns if noun.position > verb.position][:1]
            for role, noun in [*(("agent", noun) for noun in before), *(("patient", noun) for noun in after)]:
                frame.roles.append(Role(role, noun.position, noun.lemma, "the nearest noun"))
                setattr(frame, role, noun.lemma)
            if previous:
                previous.links.append(Link(_naive_link(previous, frame), frame, "the verb that follows"))
            sentence.frames.append(previous := frame)
    return naive


def _naive_link(previous: Frame, frame: Frame) -> str:
    if previous.sentence is not frame.sentence:
        return "next"
    if previous.verb in SPEECH_VERBS:
        return "says"
    between = frame.sentence.tokens[previous.position : frame.position]
    return "cause" if any(token.lemma in CAUSAL_WORDS and token.upos != "ADP" for token in between) else "next"
