"""Score the splitter and the quote tracker against silver, LitBank and PDNC."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from pathlib import Path

from prag.text.files import find_files, read_string
from prag.text.paragraphs import ENDS_SENTENCE, Span, collapse
from prag.text.splitting import Row, Sentence, split_document
from prag.text.tables import read_table

PDNC_TUNING = ("AlicesAdventuresInWonderland", "DaisyMiller", "PrideAndPrejudice")
WORD = re.compile(r"[^\W_]+")
# LitBank's text is tokenised. These put back the spacing that needs no knowledge of the quotations.
DETOKENISE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r" (?=[.,;:!?)\]”’]|n['’]t\b|'(?:s|m|d|ll|re|ve)\b)", ""),
        (r"(?<=[(\[“‘]) ", ""),
        (r"(?<=\w’) (?=(?:s|t|d|m|ll|re|ve)\b)", ""),
        (r"^([\"']) ", r"\1"),
        (r" ([\"'])$", r"\1"),
    ]
]


@dataclass
class Score:
    """Counts of items that were found, expected, and both."""

    found: int = 0
    expected: int = 0
    both: int = 0

    def add(self, found: set, expected: set) -> None:
        self.found += len(found)
        self.expected += len(expected)
        self.both += len(found & expected)

    @property
    def f1(self) -> float:
        return 200 * self.both / max(1, self.found + self.expected)

    def __str__(self) -> str:
        precision, recall = (100 * self.both / max(1, total) for total in (self.found, self.expected))
        return f"precision {precision:.1f}  recall {recall:.1f}  F1 {self.f1:.1f}  ({self.expected:,} expected)"


def silver_passages(path: Path) -> Iterator[list[dict[str, str]]]:
    rows = read_table(path, ["source", "doc_id", "paragraph", "speaker", "text", "voice"]).to_pylist()
    for _, passage in groupby(rows, lambda row: (row["source"], row["doc_id"])):
        yield list(passage)


def score_silver(path: Path) -> dict[str, Score]:
    """Sentence ends in rejoined paragraphs, and sentences with direct speech against `voice = character`.

    Silver has lost its line breaks, so a sentence with no stop is rejoined to nothing.
    """
    ends, speech = Score(), Score()
    for passage in silver_passages(path):
        rows = [Row(row["text"], row["paragraph"], row["speaker"]) for row in passage]
        speech.add(
            {sentence["row_index"] for sentence in split_document(rows, keep_rows_whole=True) if sentence["speech"]},
            {index for index, row in enumerate(passage, 1) if row["voice"] == "character"},
        )
        paragraphs = [[rows[0].text]]
        for previous, row in pairwise(rows):
            if row[1:] != previous[1:] or not ENDS_SENTENCE.search(previous.text):
                paragraphs.append([])
            paragraphs[-1].append(row.text)
        sentences = split_document([Row(" ".join(texts)) for texts in paragraphs])
        ends.add(
            {(sentence["row_index"], sentence["start_offset"]) for sentence in sentences if sentence["start_offset"]},
            {
                (index, start)
                for index, texts in enumerate(paragraphs, 1)
                for start in accumulate(len(text) + 1 for text in texts[:-1])
            },
        )
    return {"sentence ends": ends, "sentences with speech": speech}


def litbank_documents(folder: Path) -> Iterator[tuple[str, str, list[Span]]]:
    """Each document's name, its text as one paragraph (LitBank keeps no paragraphs), and its quotations."""
    sentences, quotes = defaultdict(list), defaultdict(list)
    for row in read_table(find_files(str(folder / "sentences.tsv*"))[0], ["doc", "text"]).to_pylist():
        sentences[row["doc"]].append(row["text"])
    for row in read_table(folder / "quotes.tsv", ["doc", "start_sentence"]).to_pylist():
        quotes[row["doc"]].append(row)
    for name in sorted(sentences):
        tokens = [text.split(" ") for text in sentences[name]]
        firsts = [0, *accumulate(map(len, tokens))]
        text = " ".join(map(_detokenised, sentences[name]))
        # Only spaces were removed, so tokens are found by counting the other characters.
        places = [match.start() for match in re.finditer(r"[^ ]", text)]
        before = [0, *accumulate(len(token) for sentence in tokens for token in sentence)]
        spans = [
            (
                places[before[firsts[int(quote["start_sentence"])] + int(quote["start_token"])]],
                places[before[firsts[int(quote["end_sentence"])] + int(quote["end_token"]) + 1] - 1] + 1,
            )
            for quote in quotes[name]
        ]
        yield name, text, spans


def pdnc_documents(folder: Path) -> Iterator[tuple[str, str, list[Span]]]:
    """Each novel's name, its text and its quotations."""
    for path in sorted(folder.glob("*/novel_text.txt")):
        quotes = read_table(find_files(str(path.with_name("quotation_info.csv*")))[0], ["quotebytespans"])
        spans = [tuple(span) for cell in quotes["quotebytespans"].to_pylist() for span in ast.literal_eval(cell)]
        yield path.parent.name, read_string(path), spans


def score_quotations(documents: Iterable[tuple[str, str, list[Span]]]) -> Score:
    """Words inside direct speech; punctuation is not counted."""
    score = Score()
    for _, text, spans in documents:
        score.add(words_within(text, speech_in(split_document([Row(text)], "txt"))), words_within(text, spans))
    return score


def speech_in(sentences: list[Sentence]) -> list[Span]:
    return [(span["source_start"], span["source_end"]) for sentence in sentences for span in sentence["speech"]]


def words_within(text: str, spans: list[Span]) -> set[int]:
    """Where each word inside the spans ends."""
    return {word.end() for span in spans for word in WORD.finditer(text, *span)}


def _detokenised(sentence: str) -> str:
    for pattern, replacement in DETOKENISE:
        sentence = pattern.sub(replacement, sentence)
    return collapse(sentence)
