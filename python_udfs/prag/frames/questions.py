"""Reads a question: what it asks for, and the frame that it describes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from prag.errors import PragError
from prag.frames.reading import Token
from prag.parsing.udfs import parse_texts

CONTENT_TAGS = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"}
QUESTION_WORDS = {"who", "whom", "what", "which", "where", "when", "why", "how"}
EMPTY_WORDS = {"be", "do", "have", "happen", "occur", "not", "never", "so", "very", "then", "next", *QUESTION_WORDS}
JOINTS = {"after", "before", "when", "because", "once", "if", "as", "while", "since", "whenever"}
SUFFIX = re.compile(r"(?<=\w{3})(?:i?ness|i?ly|i?ed|ing|i?ful|ment|e?s|e|y)$")


@dataclass
class Question:
    asks: str  # a role, `cause`, `next`, `previous`, `action` (what did she do) or `fate` (what happened to her)
    terms: list[str]  # the stems that describe the frame to find, in order
    predicates: set[str] = field(default_factory=set)  # its verb, and the verbs of its complements
    is_negated: bool = False
    is_passive: bool = False
    topic: set[str] = field(default_factory=set)  # whom the answer is about: "what did the fox do after ..."


@cache
def stem(lemma: str) -> str:
    """Makes "surprised" and "surprise" one word, whatever the tagger took them for."""
    return SUFFIX.sub("", lemma)


def content_stems(tokens: Iterable[Token]) -> list[str]:
    return [stem(token.lemma) for token in tokens if token.upos in CONTENT_TAGS and token.lemma not in EMPTY_WORDS]


def read_questions(texts: list[str]) -> list[Question | None]:
    """None for a text that asks nothing that frames can answer."""
    return [read_parsed(words) for words in parse_texts(texts).to_pylist()]


def read_question(text: str) -> Question:
    if question := read_questions([" ".join(text.split()).rstrip("?") + "?"])[0]:
        return question
    raise PragError(
        f"cannot read {text!r} as a question about a frame. Ask who, what, where, when or why, "
        'or "what happened after ...", and name the event.'
    )


def read_parsed(words: list[dict[str, Any]]) -> Question | None:
    columns = [(word["lemma"].lower(), *(word[name] for name in Token._fields[2:])) for word in words]
    tokens = [Token(position, *row) for position, row in enumerate(columns, start=1)]
    question = _read([token for token in tokens if token.upos != "PUNCT"])
    return question if question and question.terms else None


def _read(tokens: list[Token]) -> Question | None:
    # In "When the fox came, what ...", the first question word only opens a clause.
    asking = [n for n, token in enumerate(tokens) if token.lemma in QUESTION_WORDS]
    asking = [n for n in asking if tokens[n].lemma != "when" or any(t.upos == "AUX" for t in tokens[n + 1 : n + 2])]
    if not asking:
        return None
    before, word, after = tokens[: asking[0]], tokens[asking[0]], tokens[asking[0] + 1 :]
    if word.lemma == "why":
        return _describe("cause", after)
    has_infinitive = any(token.deprel in {"xcomp", "ccomp"} for token in after)  # "what made her cry?"
    opening = (word.lemma, after[0].lemma if after else "")
    if opening in {("how", "come"), ("what", "cause")} or (opening == ("what", "make") and has_infinitive):
        return _describe("cause", after[1:])

    joint = next((n for n, token in enumerate(after) if token.lemma in JOINTS), len(after))
    main, joined = after[:joint], after[joint:]
    if not joined and before and before[0].lemma in JOINTS:
        joined = before
    verbs = {token.lemma for token in main if token.upos == "VERB"} | {t.lemma for t in main[-1:] if t.lemma == "do"}
    is_open = word.lemma == "what" and bool(verbs) and verbs <= {"happen", "occur", "do"}
    if joined and (is_open or word.lemma == "how" or any(token.lemma == "will" for token in main)):
        question = _describe("previous" if joined[0].lemma == "before" else "next", joined[1:])
        question.topic = set(content_stems(main))
        return question
    if is_open:
        return _describe("action" if "do" in verbs else "fate", after)
    after = after[1:] if word.deprel == "det" else after
    return _describe(_role_asked(word, before, after), after)


def _role_asked(word: Token, before: list[Token], after: list[Token]) -> str:
    """Goes by tags and order more than by the tree: the parser has seen few questions."""
    if word.lemma in {"where", "when", "how"}:
        return {"where": "place", "when": "time", "how": "attribute"}[word.lemma]
    prepositions = {token.lemma for token in [*before[-1:], *after[-1:]]}
    if "by" in prepositions:
        return "agent"
    if "to" in prepositions and word.lemma != "what":
        return "recipient"
    helpers = [token.upos in {"AUX", "PART", "ADV"} or token.lemma == "do" for token in after]
    opening = helpers.index(False) if False in helpers else 0
    if opening and after[opening].upos in {"DET", "NOUN", "PROPN", "PRON", "NUM"} and after[0].lemma != "have":
        return "patient"  # an auxiliary stands before the subject
    return "patient" if any(token.deprel == "aux:pass" for token in after[:opening]) else "agent"


def _describe(asks: str, tokens: list[Token]) -> Question:
    question = Question(asks, list(dict.fromkeys(content_stems(tokens))))
    question.is_negated = any(token.lemma in {"not", "never"} for token in tokens)
    question.is_passive = any(token.deprel == "aux:pass" for token in tokens)
    positions = {token.position for token in tokens}
    heads = [token for token in tokens if token.head not in positions and content_stems([token])]
    for head in (heads or [token for token in tokens if token.upos == "VERB"])[:1]:
        complements = [token for token in tokens if token.head == head.position and token.deprel == "xcomp"]
        question.predicates = {stem(token.lemma) for token in [head, *complements]}
    # "Be" and "have" say nothing beside another verb, but are the verb where there is none.
    if not any(token.upos == "VERB" and token.lemma not in {"be", "have"} for token in tokens):
        question.predicates |= {stem(token.lemma) for token in tokens if token.lemma in {"be", "have"}}
    return question
