"""Scores the rows of `quotations` and `pronoun_referents` against labelled texts, each beside a naive baseline."""

import ast
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from prag.errors import PragError
from prag.text.files import find_files, read_string
from prag.text.paragraphs import Span
from prag.text.scoring import Score, words_within
from prag.text.tables import read_table

BETWEEN_DOUBLE_MARKS = re.compile(r'"[^"]*"|“[^”]*”')
THIRD_PERSON = re.compile(r"he|hi|she|it|the[imy]")


@dataclass
class Accuracy:
    right: int = 0
    naive: int = 0
    total: int = 0

    def add(self, is_right: bool, is_naive_right: bool) -> None:
        self.right += is_right
        self.naive += is_naive_right
        self.total += 1

    def __str__(self) -> str:
        right, naive = (100 * count / max(1, self.total) for count in (self.right, self.naive))
        return f"{right:.1f}  baseline {naive:.1f}  ({self.total:,})"


def score_spans(connection: DuckDBPyConnection, documents: list[tuple[str, str, list[Span]]]) -> tuple[Score, Score]:
    """Words inside quotations; and the same for whatever stands between two double quotation marks."""
    score, naive = Score(), Score()
    for doc_id, text, spans in documents:
        found = connection.execute("select start_offset, end_offset from quotations where doc_id = ?", [doc_id])
        expected = words_within(text, spans)
        score.add(words_within(text, found.fetchall()), expected)
        naive.add(words_within(text, [match.span() for match in BETWEEN_DOUBLE_MARKS.finditer(text)]), expected)
    return score, naive


@dataclass
class Attribution:
    """One of PDNC's quotations, with the characters on its list that we and the baseline give it."""

    kind: str
    span: Span
    speaker: str
    addressees: list[str]
    found_speaker: str | None
    found_addressee: str | None
    nearest: str | None
    previous_nearest: str | None


def attributions(connection: DuckDBPyConnection, doc_id: str, folder: Path) -> Iterator[Attribution]:
    """A quotation that we missed, and a speaker whom we call by no name on PDNC's list, both count as wrong."""
    listed = _listed_characters(folder)
    ours = {}
    for name, aliases in connection.execute(
        "select name, aliases from characters where doc_id = ?", [doc_id]
    ).fetchall():
        ours[name] = next((listed[key] for key in map(_plain, [name, *(aliases or [])]) if key in listed), None)
    quotations = connection.execute(
        "select start_offset, end_offset, speaker, addressee from quotations where doc_id = ? order by quotation",
        [doc_id],
    ).fetchall()
    names = _names_in_narration(read_string(folder / "novel_text.txt"), listed, [row[:2] for row in quotations])
    table = read_table(find_files(str(folder / "quotation_info.csv*"))[0], ["quotebytespans", "speaker", "quotetype"])
    previous = None
    for row in table.to_pylist():
        start, end = ast.literal_eval(row["quotebytespans"])[0]
        place = bisect_right(quotations, start, key=lambda quotation: quotation[1])
        speaker, addressee = next(
            (found[2:] for found in quotations[place : place + 1] if found[0] < end), (None, None)
        )
        after = bisect_left(names, (start, ""))
        near = names[max(0, after - 1) : after + 1]
        nearest = min(near, key=lambda name: max(start - name[0], name[0] - end), default=(0, None))[1]
        yield Attribution(
            kind=(row["quotetype"] or "").lower(),
            span=(start, end),
            speaker=listed.get(_plain(row["speaker"]), row["speaker"]),
            addressees=[listed.get(_plain(name), name) for name in ast.literal_eval(row["addressees"] or "[]")],
            found_speaker=ours.get(speaker),
            found_addressee=ours.get(addressee),
            nearest=nearest,
            previous_nearest=previous,
        )
        previous = nearest


def score_attributions(found: list[Attribution]) -> dict[str, Accuracy]:
    scores = {name: Accuracy() for name in ("explicit", "anaphoric", "implicit", "all", "addressee")}
    for quote in found:
        for name in {quote.kind, "all"} & scores.keys():
            scores[name].add(quote.found_speaker == quote.speaker, quote.nearest == quote.speaker)
        if quote.addressees:
            scores["addressee"].add(
                quote.found_addressee in quote.addressees, quote.previous_nearest in quote.addressees
            )
    return scores


def _plain(name: str) -> str:
    return re.sub(r"^(the|an?) ", "", " ".join(re.findall(r"\w+", name.lower())))


def _listed_characters(folder: Path) -> dict[str, str]:
    """PDNC's main name for each name on its list."""
    rows = read_table(folder / "character_info.csv", ["main_name", "aliases"]).to_pylist()
    aliases = {_plain(alias): row["main_name"] for row in rows for alias in ast.literal_eval(row["aliases"])}
    return aliases | {_plain(row["main_name"]): row["main_name"] for row in rows}


def _names_in_narration(text: str, listed: dict[str, str], quotations: list[Span]) -> list[tuple[int, str]]:
    patterns = (r"\W+".join(key.split()) for key in sorted(listed, key=len, reverse=True) if key)
    names = []
    for match in re.finditer(rf"\b(?=[A-Z])(?i:{'|'.join(patterns)})\b", text):
        place = bisect_right(quotations, match.start(), key=lambda span: span[0])
        if place == 0 or quotations[place - 1][1] <= match.start():
            names.append((match.start(), listed[_plain(match[0])]))
    return names


@dataclass
class Pronoun:
    """A labelled pronoun. Referents are sets of last words: empty where open, of several where split."""

    word: str
    sentence: str
    expected: set[str]
    found: set[str] | None  # None where we saw no pronoun
    naive: set[str]


def labelled_pronouns(connection: DuckDBPyConnection, folder: Path) -> Iterator[Pronoun]:
    """Aligned by place in the story, so our sentences need not be the labelled ones."""
    sentences, labels = defaultdict(list), {}
    for row in read_table(folder / "sentences.tsv", ["story", "sentence", "text"]).to_pylist():
        sentences[row["story"]].append(row)
    for row in read_table(folder / "pronouns.tsv", ["story", "sentence", "word", "occurrence"]).to_pylist():
        labels[row["story"], row["sentence"], row["word"], int(row["occurrence"])] = row["referent"] or ""
    for story, rows in sentences.items():
        found = _pronouns_by_place(connection, story)
        text, start = read_string(folder / f"{story}.txt"), 0
        for row in rows:
            if (start := text.find(row["text"], start)) < 0:
                raise PragError(f"{folder}: sentence {row['sentence']} of {story} is not in {story}.txt.")
            seen: Counter[str] = Counter()
            for match in re.finditer(r"\w+", row["text"].lower()):
                seen[match[0]] += 1
                if (label := labels.get((story, row["sentence"], match[0], seen[match[0]]))) is not None:
                    referents, latest_noun = found.get(start + match.start(), (None, set()))
                    naive = {"narrator"} if match[0] in ("i", "me", "my", "mine", "myself") else latest_noun
                    yield Pronoun(match[0], row["text"], _last_words(*label.split("|")), referents, naive)


def _last_words(*referents: str | None) -> set[str]:
    return {referent.split()[-1] for referent in referents if referent}


def _pronouns_by_place(connection: DuckDBPyConnection, doc_id: str) -> dict[int, tuple[set[str], set[str]]]:
    rows = connection.execute(
        """
        select
            sentences.start_offset + tokens.start_offset as place, lower(tokens.lemma), tokens.upos,
            pronouns.rule is not null, pronouns.referent, pronouns.partner
        from sentences
        inner join tokens on sentences.sentence_id = tokens.sentence_id
        left join pronoun_referents as pronouns
            on tokens.sentence_id = pronouns.sentence_id and tokens.position = pronouns.position
        where sentences.doc_id = ?
        order by place
        """,
        [doc_id],
    ).fetchall()
    found, latest_noun = {}, None
    for place, lemma, upos, is_pronoun, referent, partner in rows:
        if is_pronoun:
            found[place] = _last_words(referent, partner), _last_words(latest_noun)
        elif upos in ("NOUN", "PROPN"):
            latest_noun = lemma
    return found


def score_pronouns(pronouns: list[Pronoun]) -> dict[str, Accuracy]:
    everything, third_person = Accuracy(), Accuracy()
    for pronoun in pronouns:
        for score in [everything, third_person] if THIRD_PERSON.match(pronoun.word) else [everything]:
            score.add(pronoun.found == pronoun.expected, pronoun.naive == pronoun.expected)
    return {"all pronouns": everything, "third person": third_person}
