"""Frames and links against stories labelled in the format of `tests/frames/stories`."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from duckdb import DuckDBPyConnection

from prag.frames.reading import Sentence, read_document
from prag.frames.scoring.common import Score, f1, letter_count, naive_reading, read_lines, read_tsv

ROLES = ("agent", "patient", "recipient", "place")
LINK_KINDS = ("cause", "next", "says")
Key = tuple[str, int, str, int]  # story, sentence, the verb less its particle, and which such verb there it is


@dataclass
class Reading:
    """Frames by key, so that two readings of a story can be compared."""

    frames: dict[Key, dict[str, str]] = field(default_factory=dict)
    links: set[tuple[Key, str, Key]] = field(default_factory=set)
    _repeats: Counter = field(default_factory=Counter)

    def add(self, story: str, sentence: int, values: dict[str, str]) -> Key:
        place = (story, sentence, values["verb"].partition(" ")[0])
        self._repeats[place] += 1
        key = (*place, self._repeats[place])
        self.frames[key] = values
        return key

    def slots(self, *names: str) -> set[tuple[Key, str, str]]:
        return {(key, name, frame[name]) for key, frame in self.frames.items() for name in names if frame[name]}

    def whole(self, *names: str) -> set[tuple]:
        return {(key, *(frame[name] for name in names)) for key, frame in self.frames.items()}

    def links_of(self, *kinds: str) -> set[tuple[Key, str, Key]]:
        return {link for link in self.links if link[1] in kinds}


@dataclass
class Stories:
    texts: dict[str, str]
    sentence_ends: dict[str, list[int]]
    gold: Reading

    one_sentence_per_row = False

    def rows(self) -> list[dict[str, str]]:
        return [
            {"doc_id": story, "text": paragraph}
            for story, text in self.texts.items()
            for paragraph in text.split("\n\n")
        ]

    def scores(self, connection: DuckDBPyConnection) -> list[Score]:
        documents = {story: read_document(connection, story) for story in self.texts}
        found = self.reading(documents)
        naive = self.reading({story: naive_reading(sentences) for story, sentences in documents.items()})
        measures: dict[str, Callable[..., set]] = {
            "frames, by slot: verb, four roles and negation": lambda r: r.slots("verb", *ROLES, "negation"),
            "frames, whole: verb, agent, patient and recipient": lambda r: r.whole("verb", *ROLES[:3]),
            **{f"  {name}": lambda r, name=name: r.slots(name) for name in ("verb", *ROLES, "negation", "kind")},
            "links": lambda r: r.links,
            **{f"  {kind}": lambda r, kind=kind: r.links_of(kind) for kind in LINK_KINDS},
        }
        return [
            Score(name, len(items(self.gold)), f1(items(found), items(self.gold)), f1(items(naive), items(self.gold)))
            for name, items in measures.items()
        ]

    def reading(self, documents: dict[str, list[Sentence]]) -> Reading:
        reading = Reading()
        for story, sentences in documents.items():
            keys = {}
            starts = accumulate((letter_count(sentence.text) for sentence in sentences), initial=0)
            for sentence, start in zip(sentences, starts, strict=False):
                for frame in sentence.frames:
                    letter = start + letter_count(sentence.text[: frame.head.start_offset])
                    values = {"verb": frame.verb or "", "kind": frame.kind, "negation": "1" * frame.is_negated}
                    # The labels give a name by its last word.
                    values |= {role: (getattr(frame, role) or "").rpartition(" ")[2] for role in ROLES}
                    keys[frame] = reading.add(story, bisect_right(self.sentence_ends[story], letter) + 1, values)
            reading.links |= {(key, link.kind, keys[link.to]) for frame, key in keys.items() for link in frame.links}
        return reading


def read_stories(folder: Path) -> Stories:
    lengths: dict[str, list[int]] = {}
    for row in read_tsv(folder / "sentences.tsv", "story", "text"):
        lengths.setdefault(row["story"], []).append(letter_count(row["text"]))
    gold = Reading()
    keys = {}
    for row in read_tsv(folder / "frames.tsv", "story", "sentence", "frame", "kind", "verb", *ROLES, "is_negated"):
        values = row | {"negation": row["is_negated"].strip("0")}
        keys[row["story"], row["frame"]] = gold.add(row["story"], int(row["sentence"]), values)
    for row in read_tsv(folder / "links.tsv", "story", "frame", "kind", "to_frame"):
        gold.links.add((keys[row["story"], row["frame"]], row["kind"], keys[row["story"], row["to_frame"]]))
    texts = {story: "\n".join(read_lines(folder / f"{story}.txt")) for story in lengths}
    return Stories(texts, {story: list(accumulate(counts)) for story, counts in lengths.items()}, gold)
