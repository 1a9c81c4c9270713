"""Answers a question from the roles and links of the frames that it matches."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from prag.frames.matching import Document, Match, clause_tokens, continued_tokens, role_stems
from prag.frames.questions import Question, stem
from prag.frames.ranking import best_guess, candidates, clause_text
from prag.frames.reading import Frame, Role, Sentence

LEAST_FIT = 0.4  # of coverage plus a quarter for the predicate; below it, nothing matches
LONGEST_CHAIN = 6
MEANS = {"purpose", "by ...ing"}  # causes that do not come before their effects
# "Whom did she tell?" may ask for either kind of object.
ALSO_ASKED = {"patient": ("recipient",), "recipient": ("place",)}


class Answer(NamedTuple):
    text: str
    basis: str
    sentences: list[Sentence]
    is_guess: bool = False


def read_weights(connection: DuckDBPyConnection) -> dict[str, float]:
    return dict(connection.execute("select feature, weight from answer_weights").fetchall())


def answers(document: Document, question: Question, weights: Mapping[str, float]) -> list[Answer]:
    """What the matching frames state, best first; else at most one guess; else nothing."""
    matches = document.matches(question)
    if question.asks in {"action", "fate"}:
        return list(_actions(question, matches))
    stated = [found for match in matches if match.is_exact for found in _stated(document, question, match.frame)]
    if stated or question.asks not in {"cause", "next"}:
        return stated
    is_reversed = any(match.is_reversed for match in matches) and not any(match.is_exact for match in matches)
    if is_reversed or not any(match.coverage + match.has_predicate / 4 >= LEAST_FIT for match in matches):
        return []
    best = best_guess(candidates(document, question, matches), weights)
    basis = "the likeliest clause near the closest frame"
    return [Answer(best.text, basis, _sentences(best.match.frame, best.frame), is_guess=True)]


def _stated(document: Document, question: Question, frame: Frame) -> Iterator[Answer]:
    effects = [link for link in document.incoming[frame] if link.kind == "cause" and link.rule not in MEANS]
    if question.asks == "cause":
        yield from _linked(frame, "cause")
        reasons = [
            role for role in frame.roles if role.preposition in {"because of", "due to", "owing to", "thanks to"}
        ]
        yield from _filled(frame, reasons)
    elif question.asks == "next" and effects and not question.topic:
        yield _clause(effects[0].to, frame, f"cause link to {frame.verb!r} ({effects[0].rule})")
    elif question.asks in {"next", "previous"}:
        yield from _in_turn(document, question, frame)
    else:
        yield from islice(_role_answers(question, frame), 1)


def _role_answers(question: Question, frame: Frame) -> Iterator[Answer]:
    is_equation = frame.verb == "be" and question.asks in {"agent", "patient"}
    for name in (question.asks, *ALSO_ASKED.get(question.asks, ()), *("agent", "patient") * is_equation):
        # A filler that is left open, or that the question names itself, answers nothing.
        roles = [role for role in frame.roles if role.role == name and role.referent]
        if not any(stem(word) in question.terms for role in roles[:1] for word in (role.referent or "").split()):
            yield from _filled(frame, roles)
    if question.asks == "patient":
        yield from _linked(frame, "says")


def _filled(frame: Frame, roles: list[Role]) -> Iterator[Answer]:
    def phrase(role: Role) -> str:
        is_pronoun = role.position is None or frame.sentence.tokens[role.position - 1].upos == "PRON"
        words = (role.referent if is_pronoun else None) or role.phrase or ""
        return (
            f"{role.preposition} {words}" if role.preposition and role.role in {"place", "time", "oblique"} else words
        )

    if roles:
        text = phrase(roles[0]) + "".join(f"{' and' if r.rule == 'conjunct' else ','} {phrase(r)}" for r in roles[1:])
        yield Answer(text, f"{roles[0].role} of {frame.verb!r}", [frame.sentence])


def _linked(frame: Frame, kind: str) -> Iterator[Answer]:
    for link in frame.links:
        if link.kind == kind:
            yield _clause(link.to, frame, f"{kind} link from {frame.verb!r} ({link.rule})")


def _clause(frame: Frame, matched: Frame, basis: str) -> Answer:
    return Answer(clause_text(frame, continued_tokens(frame, matched)), basis, _sentences(matched, frame))


def _in_turn(document: Document, question: Question, start: Frame) -> Iterator[Answer]:
    """Follows `next` links, forwards or back, to the first event of whoever is asked about."""
    frame = start
    for _ in range(LONGEST_CHAIN):
        links = frame.links if question.asks == "next" else document.incoming[frame]
        link = next((link for link in links if link.kind == "next"), None)
        if link is None:
            return
        frame = link.to
        if not question.topic or question.topic & role_stems(frame, "agent", "patient"):
            basis = f"next link {'from' if question.asks == 'next' else 'to'} {start.verb!r} ({link.rule})"
            yield _clause(frame, start, basis)
            return


def _actions(question: Question, matches: list[Match]) -> Iterator[Answer]:
    """For "what did the fox do" and "what happened to the cheese": the events in which it takes part."""
    roles = ["agent"] if question.asks == "action" else []
    for frame in (match.frame for match in matches):
        is_event = frame.kind in {"event", "speech"} and frame.head.deprel in {"root", "conj", "parataxis"}
        if (
            is_event
            and frame.quotation is None
            and role_stems(frame).issuperset(question.terms)
            and question.terms[0] in role_stems(frame, *roles)
        ):
            yield Answer(clause_text(frame, clause_tokens(frame)), "an event with that participant", [frame.sentence])


def _sentences(*frames: Frame) -> list[Sentence]:
    return sorted({frame.sentence for frame in frames}, key=lambda sentence: sentence.position)
