"""Roles against PropBank's ARG0 to ARG2, as Universal Propositions puts them on head words."""

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from pathlib import Path

from duckdb import DuckDBPyConnection

from prag.errors import PragError
from prag.frames.reading import Sentence, read_document
from prag.frames.scoring.common import Score, f1, letter_count, naive_reading, read_lines

SENSE_COLUMN = 10
NOUN_ROLES = ("agent", "patient", "recipient")
Argument = tuple[int, int, str]  # the numbers of the verb and of the head word, from 0 in the file, and a label


@dataclass
class Propositions:
    texts: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    verbs: set[int] = field(default_factory=set)
    clauses: set[int] = field(default_factory=set)
    arguments: set[Argument] = field(default_factory=set)

    one_sentence_per_row = True

    def rows(self) -> list[dict[str, str]]:
        return [{"doc_id": "propositions", "text": text} for text in self.texts]

    def scores(self, connection: DuckDBPyConnection) -> list[Score]:
        sentences = read_document(connection, "propositions")
        readings = [self.found(sentences), self.found(naive_reading(sentences))]
        gold = {(verb, head) for verb, head, _ in self.arguments}
        nominal = {(verb, head) for verb, head in gold if head not in self.clauses}
        transitive = set.intersection(*({v for v, _, label in self.arguments if label == n} for n in ("ARG0", "ARG1")))
        labelled = {found for found in self.arguments if found[0] in transitive and found[2] != "ARG2"}

        def unlabelled(measure: str, roles: tuple[str, ...], wanted: set[tuple[int, int]]) -> Score:
            found = [{(verb, head) for verb, head, role in reading if role in roles} for reading in readings]
            return Score(measure, len(wanted), f1(found[0], wanted), f1(found[1], wanted))

        return [
            unlabelled("agent, patient, recipient and content against ARG0-2", (*NOUN_ROLES, "content"), gold),
            unlabelled("the same without content", NOUN_ROLES, gold),
            unlabelled("without content, against ARG0-2 that are no clauses", NOUN_ROLES, nominal),
            Score(
                "agent as ARG0, patient or else content as ARG1, on verbs with both",
                len(labelled),
                *(f1(_numbered(reading, transitive), labelled) for reading in readings),
            ),
        ]

    def found(self, sentences: list[Sentence]) -> set[Argument]:
        """The first filler of each role of the file's verbs. A verb that got no frame has none."""
        ends = list(accumulate(map(letter_count, self.words)))
        starts = accumulate((letter_count(sentence.text) for sentence in sentences), initial=0)
        found = set()
        for sentence, start in zip(sentences, starts, strict=False):
            numbers = {
                token.position: bisect_right(ends, start + letter_count(sentence.text[: token.start_offset]))
                for token in sentence.tokens
            }
            copulas = {token.head: token.position for token in sentence.tokens if token.deprel == "cop"}
            for frame in sentence.frames:
                verb = numbers[copulas.get(frame.position, frame.position) if frame.verb == "be" else frame.position]
                if verb in self.verbs:
                    firsts = {role.role: numbers[role.position] for role in reversed(frame.roles) if role.position}
                    found |= {(verb, head, role) for role, head in firsts.items()}
        return found


def _numbered(found: set[Argument], verbs: set[int]) -> set[Argument]:
    with_patient = {verb for verb, _, role in found if role == "patient"}
    return {
        (verb, head, "ARG0" if role == "agent" else "ARG1")
        for verb, head, role in found
        if verb in verbs and (role in {"agent", "patient"} or (role == "content" and verb not in with_patient))
    }


def read_propositions(path: Path) -> Propositions:
    gold = Propositions()
    for is_sentence, block in groupby(read_lines(path), key=bool):
        if not is_sentence:
            continue
        lines = list(block)
        words = [line.split("\t") for line in lines if line.partition("\t")[0].isdecimal()]
        if short := next((word for word in words if len(word) <= SENSE_COLUMN), None):
            raise PragError(f"{path}: the line {' '.join(short)!r} has no column for PropBank's senses")
        texts = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
        if not texts or letter_count(texts[0]) != sum(letter_count(word[1]) for word in words):
            texts = [" ".join(word[1] for word in words)]
        first = len(gold.words)
        gold.texts.append(texts[0])
        gold.words += [word[1] for word in words]
        gold.clauses |= {first + n for n, word in enumerate(words) if word[3] == "VERB"}
        gold.clauses |= {first + int(word[6]) - 1 for word in words if word[7] == "cop"}
        predicates = [n for n, word in enumerate(words) if word[SENSE_COLUMN].strip("_")]
        for column, verb in enumerate(predicates, start=SENSE_COLUMN + 1):
            if words[verb][3] == "VERB":
                gold.verbs.add(first + verb)
                labels = enumerate((word[column] for word in words), start=first)
                gold.arguments |= {(first + verb, n, label) for n, label in labels if label in {"ARG0", "ARG1", "ARG2"}}
    if not gold.arguments:
        raise PragError(f"{path}: has no PropBank roles; expected CoNLL-U with a sense in column 11 and roles after it")
    return gold
