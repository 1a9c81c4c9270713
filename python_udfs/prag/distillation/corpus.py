"""Gathers commercially licensed passages for the teacher to label, leaving out every document that is scored."""

import gzip
import re
import zlib
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from prag.parsing.conllu import read_conllu
from prag.text.reading import read_table
from prag.text.splitting import Row, Sentence, split_document

Passage = list[dict[str, Any]]  # source, genre, doc_id, position, paragraph, speaker and text of each sentence

PASSAGE_SENTENCES = 12
SENTENCES_PER_NOVEL, SENTENCES_PER_COLLECTION = 1350, 3000
TATOEBA_SENTENCES, STAR_CONVERSATIONS, CIRCA_PAIRS = 62_000, 1200, 12_000
EWT_GENRES = {"email": "email", "reviews": "review", "answers": "forum", "newsgroup": "forum", "weblog": "news"}
TELLING_WORDS = 8  # a shared sentence this long shows that two passages are the same text


def gather(data: Path, scored: list[dict[str, Any]]) -> Passage:
    """`data` is laid out as docs/classifiers.md says; `scored` holds the `doc_id` and `text` of rows to keep away."""
    documents = {row["doc_id"].partition("#")[0] for row in scored}
    texts = {_letters(row["text"]) for row in scored}
    passages = [*_stories(data, documents, texts), *_ewt(data), *_star(data), *_circa(data), *_tatoeba(data, texts)]
    kept = {p[0]["doc_id"]: p for p in passages if p[0]["doc_id"].partition("#")[0] not in documents}
    return [row for passage in kept.values() for row in passage]


def _stories(data: Path, documents: set[str], texts: set[str]) -> Iterator[Passage]:
    for path in sorted([*data.glob("tales/*.txt"), *data.glob("books/*.txt.gz")]):
        name, is_tale = path.name.partition(".")[0], path.parent.name == "tales" or "fairy" in path.name
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            sentences = split_document([Row(file.read())], "txt")
        windows = []
        for _, members in groupby(sentences, lambda sentence: sentence["section"]):
            section = list(members)
            title = "-".join(re.findall("[a-z]+", (section[0]["section_title"] or "").lower()))
            is_shared = any(len(s["text"].split()) >= TELLING_WORDS and _letters(s["text"]) in texts for s in section)
            if not is_shared and f"{name}/{title}" not in documents:
                windows += _windows(section)
        if path.parent.name == "books":
            windows = _sample(windows, SENTENCES_PER_COLLECTION if is_tale else SENTENCES_PER_NOVEL)
        for window in windows:
            doc_id = f"{name}#{_rank(window[0]['text'] + window[-1]['text'])}"
            lines = [(sentence["paragraph"], None, sentence["text"]) for sentence in window]
            yield _passage(f"gutenberg-{path.parent.name}", "tale" if is_tale else "fiction", doc_id, lines)


def _windows(section: list[Sentence]) -> list[list[Sentence]]:
    windows: list[list[Sentence]] = [[]]
    for _, paragraph in groupby(section, lambda sentence: sentence["paragraph"]):
        if len(windows[-1]) >= PASSAGE_SENTENCES:
            windows.append([])
        windows[-1] += paragraph
    return windows


def _sample(windows: list[list[Sentence]], count_sentences: int) -> list[list[Sentence]]:
    """Favours dialogue in short sentences: it has the hard acts, and costs the teacher least."""

    def cost(window: list[Sentence]) -> float:
        spoken = sum(sentence["quote_state"] != "none" for sentence in window)
        return sum(len(s["text"]) for s in window) / (spoken + 2) * (0.3 + _rank(window[0]["text"]) / 2**32)

    chosen = []
    for window in sorted(windows, key=cost):
        if count_sentences > 0:
            chosen.append(window)
            count_sentences -= len(window)
    return chosen


def _ewt(data: Path) -> Iterator[Passage]:
    trees = read_conllu(data / "ud/en_ewt-ud-train.conllu.gz")
    for doc_id, members in groupby(trees, lambda tree: tree.comments["sent_id"].rpartition("-")[0]):
        lines, paragraph = [], 0
        for tree in members:
            paragraph += "newpar id" in tree.comments
            lines.append((paragraph, None, tree.comments["text"]))
        yield _passage("ud-ewt", EWT_GENRES[doc_id.partition("-")[0]], doc_id, lines)


def _star(data: Path) -> Iterator[Passage]:
    turns = read_table(data / "dialogues/star.tsv.gz", ["conversation_id", "speaker", "text"]).to_pylist()
    conversations = {key: list(members) for key, members in groupby(turns, lambda turn: turn["conversation_id"])}
    for key in sorted(conversations, key=_rank)[:STAR_CONVERSATIONS]:
        rows = [Row(turn["text"], None, turn["speaker"]) for turn in conversations[key] if turn["text"]]
        lines = [(s["row_index"], rows[s["row_index"] - 1].speaker, s["text"]) for s in split_document(rows)]
        yield _passage("star", "support", key, lines)


def _circa(data: Path) -> Iterator[Passage]:
    pairs = read_table(data / "eval/circa/circa.tsv.gz", ["id", "question_x", "answer_y", "split"]).to_pylist()
    training = [pair for pair in pairs if pair["split"] == "train" and pair["answer_y"]]
    for pair in sorted(training, key=lambda pair: _rank(pair["id"]))[:CIRCA_PAIRS]:
        lines = [(1, "x", pair["question_x"]), (2, "y", pair["answer_y"])]
        yield _passage("circa", "chat", f"circa-{pair['id']}", lines)


def _tatoeba(data: Path, texts: set[str]) -> Iterator[Passage]:
    rows = read_table(data / "tatoeba/eng_sentences.tsv.gz", ["id", "text"]).to_pylist()
    distinct = {letters: row for row in rows if (letters := _letters(row["text"])) not in texts}
    for row in sorted(distinct.values(), key=lambda row: _rank(row["text"]))[:TATOEBA_SENTENCES]:
        yield _passage("tatoeba", "standalone", row["id"], [(1, None, row["text"])])


def _passage(source: str, genre: str, doc_id: str, lines: list[tuple[int, Any, str]]) -> Passage:
    about = {"source": source, "genre": genre, "doc_id": doc_id}
    return [
        about | {"position": position, "paragraph": paragraph, "speaker": who, "text": text}
        for position, (paragraph, who, text) in enumerate(lines, start=1)
    ]


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


def _rank(text: str) -> int:
    """A stable stand-in for a random number, so that a sample survives changes elsewhere."""
    return zlib.crc32(text.encode())
