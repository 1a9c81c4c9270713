"""Answers against FairytaleQA's, by token F1. Each question is asked of its whole story."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from prag.errors import PragError
from prag.frames.answers import answers, read_weights
from prag.frames.matching import Document
from prag.frames.questions import Question, content_stems, read_questions
from prag.frames.ranking import Features, candidates
from prag.frames.reading import read_document
from prag.frames.scoring.common import Score, read_tsv

GROUPS = {"causal relationship": "why", "outcome resolution": "what next", "prediction": "what next"}
REFERENCES = ("answer1", "answer4")  # the first answer of each of two readers


def words(text: str) -> list[str]:
    """As SQuAD normalises an answer: no case, punctuation or articles."""
    return [word for word in re.sub(r"[^\w\s]", "", text.lower()).split() if word not in {"a", "an", "the"}]


def token_f1(found: str, references: list[str]) -> float:
    counts = Counter(words(found))
    golds = [Counter(words(reference)) for reference in references]
    return max(200 * (counts & gold).total() / (counts.total() + gold.total() or 1) for gold in golds)


@dataclass
class Fairytales:
    sections: list[dict[str, str]]
    questions: list[dict[str, str]]

    one_sentence_per_row = False

    def rows(self) -> list[dict[str, str]]:
        return [{"doc_id": section["story"], "text": section["text"]} for section in self.sections]

    def asked(self, connection: DuckDBPyConnection) -> list["Asked"]:
        stories = {row["story"] for row in self.questions}
        documents = {story: Document(read_document(connection, story)) for story in stories}
        questions = read_questions([row["question"] for row in self.questions])
        pairs = zip(self.questions, questions, strict=True)
        return [Asked(documents[row["story"]], row, question) for row, question in pairs]

    def scores(self, connection: DuckDBPyConnection) -> list[Score]:
        return answer_scores(self.asked(connection), read_weights(connection))


class Asked(NamedTuple):
    document: Document
    row: dict[str, str]
    question: Question | None

    def f1(self, text: str) -> float:
        return token_f1(text, [self.row[column] for column in REFERENCES])

    def best_overlap(self) -> str:
        """The baseline: the first sentence that shares the most content words with the question."""
        terms = {*self.question.terms, *self.question.topic} if self.question else set()
        return max(self.document.sentences, key=lambda s: len(terms.intersection(content_stems(s.tokens)))).text

    def rewards(self) -> list[tuple[Features, float]]:
        """Each guess that could be made, with its F1 from 0 to 1."""
        if not self.question or self.question.asks not in {"cause", "next"}:
            return []
        guesses = candidates(self.document, self.question, self.document.matches(self.question))
        return [(guess.features, self.f1(guess.text) / 100) for guess in guesses]


def answer_scores(questions: list[Asked], weights: Mapping[str, float]) -> list[Score]:
    names = ("why and what next", "  why", "  what next", "  stated by a frame", "  guessed", "  nothing matched")
    results: dict[str, list[tuple[float, float]]] = {name: [] for name in names}
    for asked in questions:
        found = answers(asked.document, asked.question, weights) if asked.question else []
        outcome = "nothing matched" if not found else "guessed" if found[0].is_guess else "stated by a frame"
        pair = (asked.f1(found[0].text) if found else 0, asked.f1(asked.best_overlap()))
        for name in (names[0], f"  {GROUPS[asked.row['attribute1']]}", f"  {outcome}"):
            results[name].append(pair)
    return [Score(name, len(pairs), *map(fmean, zip(*pairs, strict=True))) for name, pairs in results.items() if pairs]


def read_fairytales(folder: Path, split: str) -> Fairytales:
    sections = read_tsv(folder / "sections.tsv.gz", "story", "split", "text")
    questions = read_tsv(folder / "questions.tsv.gz", "story", "split", "attribute1", "question", *REFERENCES)
    questions = [row for row in questions if row["split"] == split and row["attribute1"] in GROUPS]
    if not questions:
        raise PragError(f"{folder}: has no why or what-next question in the split {split!r}")
    return Fairytales([row for row in sections if row["split"] == split], questions)
