"""Reads one document's words, frames and links from the database, for the work that is done in Python."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from duckdb import DuckDBPyConnection

SENTENCES = "select sentence_id, position, text from sentences where doc_id = ? order by position"
TOKENS = """
    select sentence_id, tokens.position, lower(lemma), upos, head, deprel, tokens.start_offset, tokens.end_offset
    from tokens semi join (from sentences where doc_id = ?) using (sentence_id) order by all
"""
FRAMES = """
    select frame_id, sentence_id, position, kind, verb, is_negated, agent, patient, recipient, place, quotation
    from frames where doc_id = ? order by sentence_id, position
"""
ROLES = """
    select frame_id, role, position, referent, rule, preposition, phrase, start_offset, end_offset
    from frame_roles semi join (from frames where doc_id = ?) using (frame_id) order by position, role
"""
LINKS = """
    select frame_id, kind, to_frame_id, rule
    from frame_links semi join (from frames where doc_id = ?) using (frame_id) order by all
"""


class Token(NamedTuple):
    position: int
    lemma: str
    upos: str
    head: int
    deprel: str
    start_offset: int
    end_offset: int


class Role(NamedTuple):
    role: str
    position: int | None  # an imperative's agent has no word
    referent: str | None
    rule: str
    preposition: str | None = None
    phrase: str | None = None
    start_offset: int | None = None
    end_offset: int | None = None

    def holds(self, token: Token) -> bool:
        return (self.start_offset or 0) <= token.start_offset < (self.end_offset or 0)


@dataclass(eq=False)
class Frame:
    sentence: "Sentence" = field(repr=False)
    position: int
    kind: str
    verb: str | None
    is_negated: bool = False
    agent: str | None = None
    patient: str | None = None
    recipient: str | None = None
    place: str | None = None
    quotation: int | None = None
    roles: list[Role] = field(default_factory=list)
    links: list["Link"] = field(default_factory=list, repr=False)

    @property
    def head(self) -> Token:
        return self.sentence.tokens[self.position - 1]


class Link(NamedTuple):
    kind: str
    to: Frame
    rule: str


@dataclass(eq=False)
class Sentence:
    position: int
    text: str
    tokens: list[Token] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)

    @cached_property
    def children(self) -> list[list[int]]:
        """The positions of each word's dependents, by its own position."""
        children: list[list[int]] = [[] for _ in range(len(self.tokens) + 1)]
        for token in self.tokens:
            children[token.head].append(token.position)
        return children


def read_document(connection: DuckDBPyConnection, doc_id: str) -> list[Sentence]:
    def rows(query: str) -> list[tuple]:
        return connection.execute(query, [doc_id]).fetchall()

    sentences = {sentence_id: Sentence(*columns) for sentence_id, *columns in rows(SENTENCES)}
    for sentence_id, *columns in rows(TOKENS):
        sentences[sentence_id].tokens.append(Token(*columns))
    frames = {}
    for frame_id, sentence_id, *columns in rows(FRAMES):
        frames[frame_id] = Frame(sentences[sentence_id], *columns)
        sentences[sentence_id].frames.append(frames[frame_id])
    for frame_id, *columns in rows(ROLES):
        frames[frame_id].roles.append(Role(*columns))
    for frame_id, kind, to_frame_id, rule in rows(LINKS):
        frames[frame_id].links.append(Link(kind, frames[to_frame_id], rule))
    return list(sentences.values())
