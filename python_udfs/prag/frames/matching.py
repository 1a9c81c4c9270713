"""Finds the frames of a document that a question describes."""

from collections import Counter
from dataclasses import dataclass
from math import log

from prag.frames.questions import Question, content_stems, stem
from prag.frames.reading import Frame, Link, Sentence, Token

# How much a word of the question counts where it is not in the frame itself.
IN_SENTENCE = 0.7
NEARBY = 0.45
NEARBY_SENTENCES = 2
EXACT_COVERAGE = 0.8
COMPLEMENTS = {"xcomp", "ccomp", "csubj", "acl", "acl:relcl"}


@dataclass
class Match:
    frame: Frame
    coverage: float  # the share of the question's words found in and around it, the rare ones counting more
    has_predicate: bool
    has_participants: bool  # it has a word of the question as its verb, and the others on their proper sides
    is_exact: bool
    is_reversed: bool  # it has the question's verb, but agent and patient change places


def subtree(sentence: Sentence, position: int, pruned: set[int]) -> list[Token]:
    found = [position]
    for head in found:
        found += [child for child in sentence.children[head] if child not in pruned]
    return [sentence.tokens[position - 1] for position in sorted(found)]


def clause_tokens(frame: Frame) -> list[Token]:
    """The words of a frame and its complements, without the clauses that are merely joined to it."""
    heads = [other.head for other in frame.sentence.frames if other.kind != "phrase"]
    joined = {head.position for head in heads if head.deprel not in COMPLEMENTS and not _is_argument(head)}
    return subtree(frame.sentence, frame.position, joined)


def continued_tokens(frame: Frame, matched: Frame) -> list[Token]:
    """A frame with all its clauses and the conjuncts that follow it, less the frame that the question is about."""
    sentence = frame.sentence
    pruned = {matched.position} if matched.sentence is sentence else set()
    heads = [frame.position]
    if frame.head.deprel == "conj":
        siblings = [sentence.tokens[child - 1] for child in sentence.children[frame.head.head] if child not in pruned]
        heads += [token.position for token in siblings if token.deprel == "conj" and token.position > frame.position]
    return sorted(token for head in heads for token in subtree(sentence, head, pruned))


def _is_argument(head: Token) -> bool:
    return head.deprel.startswith(("nsubj", "obj", "obl", "nmod"))


def role_stems(frame: Frame, *roles: str) -> set[str]:
    """What fills these roles, or any: the words of each phrase, and what it refers to."""
    stems = set()
    for role in frame.roles:
        if role.role in roles or (not roles and role.role != "content"):
            words = [token for token in frame.sentence.tokens if role.holds(token)]
            stems |= {*map(stem, (role.referent or "").split()), *content_stems(words)}
    return stems


def _is_reversed(question: Question, frame: Frame, names: set[str]) -> bool:
    return (
        not question.is_passive
        and not names.isdisjoint(question.terms[1:-1])
        and question.terms[0] in role_stems(frame, "patient")
        and question.terms[-1] in role_stems(frame, "agent")
    )


class Document:
    """A document's frames in reading order, each with the stems of what it speaks of."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self.sentences = sentences
        self.frames = [frame for sentence in sentences for frame in sentence.frames]
        self.order = {frame: number for number, frame in enumerate(self.frames)}
        self.terms = {frame: {*content_stems(clause_tokens(frame)), *role_stems(frame)} for frame in self.frames}
        self.sentence_terms = {
            sentence.position: set(content_stems(sentence.tokens)).union(*(self.terms[f] for f in sentence.frames))
            for sentence in sentences
        }
        self.counts = Counter(term for terms in self.sentence_terms.values() for term in terms)
        self.incoming: dict[Frame, list[Link]] = {frame: [] for frame in self.frames}
        for frame in self.frames:
            for link in frame.links:
                self.incoming[link.to].append(link._replace(to=frame))

    def rarity(self, term: str) -> float:
        return log((len(self.sentences) + 2) / (max(self.counts[term], 1) + 0.5))

    def share(self, question: Question, found: set[str]) -> float:
        total = sum(map(self.rarity, question.terms))
        return sum(self.rarity(term) for term in question.terms if term in found) / total

    def terms_around(self, question: Question, sentence: Sentence, before: int, after: int) -> set[str]:
        positions = range(sentence.position - before, sentence.position + after + 1)
        return {term for term in question.terms for n in positions if term in self.sentence_terms.get(n, ())}

    def matches(self, question: Question) -> list[Match]:
        """The frames of every sentence that has a word of the question, best first."""
        found = []
        for sentence in self.sentences:
            if self.sentence_terms[sentence.position].isdisjoint(question.terms):
                continue
            here = self.share(question, self.sentence_terms[sentence.position])
            nearby = self.share(question, self.terms_around(question, sentence, NEARBY_SENTENCES, NEARBY_SENTENCES))
            for frame in sentence.frames:
                own = self.share(question, self.terms[frame])
                coverage = own + IN_SENTENCE * (here - own) + NEARBY * (nearby - here)
                names = {stem(frame.head.lemma), stem((frame.verb or "").partition(" ")[0])}
                has_participants = self._has_participants(question, frame, names)
                is_exact = has_participants and coverage >= EXACT_COVERAGE and frame.is_negated == question.is_negated
                is_reversed = not has_participants and own > EXACT_COVERAGE and _is_reversed(question, frame, names)
                has_predicate = bool(names & question.predicates)
                found.append(Match(frame, coverage, has_predicate, has_participants, is_exact, is_reversed))
        return sorted(found, key=lambda match: -match.coverage - 0.15 * match.has_predicate)

    def _has_participants(self, question: Question, frame: Frame, names: set[str]) -> bool:
        """Word order tells "the dog bit the man" from "the man bit the dog", with no need of the question's tree."""
        verb = next((n for n, term in enumerate(question.terms) if term in names), None)
        if verb is None:
            return bool(names & question.predicates) and self.terms[frame].issuperset(question.terms)
        subject, rest = question.terms[:verb], question.terms[verb + 1 :]
        is_undergone = question.is_passive and frame.verb != "be"
        subjects = role_stems(frame, *(("patient", "recipient") if is_undergone else ("agent",)))
        others = self.terms[frame] - subjects | role_stems(frame, "patient", "recipient", "place", "oblique")
        return (not subject or not subjects.isdisjoint(subject)) and (not rest or not others.isdisjoint(rest))
