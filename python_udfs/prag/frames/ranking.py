"""Weighs the clauses around the matched frames, for a why or what-next that no link answers outright."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from heapq import nlargest
from itertools import islice, pairwise
from math import exp, log
from operator import itemgetter
from statistics import fmean
from typing import NamedTuple

from prag.frames.matching import Document, Match, clause_tokens, continued_tokens, role_stems
from prag.frames.questions import Question, content_stems
from prag.frames.reading import Frame, Token

MATCHES = 8
LEADERS = 12
CLAUSES_EACH_WAY = 3
OPENERS = {"for", "as", "because", "to", "if", "and", "but", "so", "then", "when", "that", "he", "she", "they", "it"}
Features = dict[str, float]


class Candidate(NamedTuple):
    match: Match
    frame: Frame
    text: str
    features: Features

    def score(self, weights: Mapping[str, float]) -> float:
        return sum(weights.get(name, 0) * value for name, value in self.features.items())


def best_guess(guesses: Iterable[Candidate], weights: Mapping[str, float]) -> Candidate:
    """Of the highest scores, the guess whose words the others most agree with."""
    leaders = nlargest(LEADERS, ((guess.score(weights), guess) for guess in guesses), key=itemgetter(0))
    votes = [(exp(score - leaders[0][0]), set(guess.text.lower().split()), guess) for score, guess in leaders]

    def support(words: set[str]) -> float:
        return sum(chance * len(words & others) / (len(words) + len(others)) for chance, others, _ in votes)

    return max(votes, key=lambda vote: support(vote[1]))[2]


def clause_text(frame: Frame, tokens: list[Token]) -> str:
    """These words as written, less a leading "and" or "so", and with the subject that a conjunct shares."""
    words = [token for token in tokens if token.deprel != "punct"]
    while len(words) > 1 and (
        words[0].deprel == "cc" or words[0].lemma in {"so", "then"} or words[0][1:3] == ("that", "SCONJ")
    ):
        del words[0]
    kept = {token.position for token in tokens if words[0].position <= token.position <= words[-1].position}
    text, end = "", 0
    for token in (token for token in tokens if token.position in kept):
        text += " " * (token.start_offset > end) + frame.sentence.text[token.start_offset : token.end_offset]
        end = token.end_offset
    shared = [role.phrase for role in frame.roles if role.rule.startswith("shared subject") and role.phrase]
    return " ".join([*shared[:1], text.strip()])


def candidates(document: Document, question: Question, matches: list[Match]) -> Iterator[Candidate]:
    for match in matches[:MATCHES]:
        of_match = _match_features(document, question, match)
        for frame, relations in _neighbours(document, match.frame).items():
            for extent, tokens in _extents(match.frame, frame).items():
                own = {**dict.fromkeys([*relations, extent], 1.0), **_clause_features(match, frame, tokens)}
                terms = set(content_stems(tokens))
                repeated = len(terms.intersection(question.terms))
                length = log(sum(token.deprel != "punct" for token in tokens) + 1)
                own |= {f"{relation}, by coverage": match.coverage for relation in relations}
                features = {f"{question.asks}: {name}": value for name, value in own.items()} | {
                    "repeats the question": repeated / len(question.terms),
                    "is the question's words": repeated / max(len(terms), 1),
                    "new words are rare": fmean([*map(document.rarity, terms.difference(question.terms))] or [0]) / 2,
                    "log length": length,
                    "log length squared": length**2 / 4,
                    "repeats the predicate": bool(terms & question.predicates),
                    "follows the question's words": document.share(question, _terms_before(frame, tokens)),
                    "topic is its agent": bool(question.topic & role_stems(frame, "agent")),
                    "has the topic": bool(question.topic & document.terms[frame]),
                }
                yield Candidate(match, frame, clause_text(frame, tokens), features | of_match)


def _terms_before(frame: Frame, tokens: list[Token]) -> set[str]:
    return set(content_stems(frame.sentence.tokens[max(tokens[0].position - 13, 0) : tokens[0].position - 1]))


def _is_clause(frame: Frame) -> bool:
    return frame.head.deprel in {"root", "conj", "parataxis", "advcl", "ccomp"}


def _neighbours(document: Document, frame: Frame) -> dict[Frame, list[str]]:
    relations: dict[Frame, list[str]] = defaultdict(list, {frame: ["the match itself"]})
    for link in frame.links:
        how = " by purpose" if link.rule == "purpose" else " by order" if link.rule == "narrative order" else ""
        relations[link.to] += {f"{link.kind} link", f"{link.kind} link{how}"}
    for link in document.incoming[frame]:
        relations[link.to].append(f"{link.kind} link to the match")
    here = document.order[frame]
    for side, numbers in ("after", range(here + 1, len(document.frames))), ("before", range(here - 1, -1, -1)):
        clauses = filter(_is_clause, map(document.frames.__getitem__, numbers))
        for distance, clause in enumerate(islice(clauses, CLAUSES_EACH_WAY), start=1):
            relations[clause].append(f"clause {distance} {side}")
    return relations


def _extents(matched: Frame, frame: Frame) -> dict[str, list[Token]]:
    """The clause alone, with the clauses under it, and with all that follows it; never into the match."""
    sentence, alone = frame.sentence, clause_tokens(frame)
    is_beside = matched.sentence is sentence and matched is not frame
    end = clause_tokens(matched)[0].position - 1 if is_beside and frame.position < matched.position else None
    commas = (token.position for token in alone if token.lemma in {",", ";", ":"} and token.position > frame.position)
    comma = next(commas, 0)
    extents = {"clause alone": alone}
    for name, tokens in {
        "with its subclauses": continued_tokens(frame, matched),
        "to the sentence's end": sentence.tokens[alone[0].position - 1 : end],
        "to the next comma": [token for token in alone if token.position < comma],
    }.items():
        if frame.head in tokens and all(abs(len(tokens) - len(other)) > 1 for other in extents.values()):
            extents[name] = tokens
    return extents


def _pairs(terms: list[str]) -> set[tuple[str, str]]:
    return set(pairwise(terms))


def _match_features(document: Document, question: Question, match: Match) -> Features:
    frame = match.frame

    def share(before: int, after: int) -> float:
        return 3 * document.share(question, document.terms_around(question, frame.sentence, before, after))

    return {
        "match: coverage": 5 * match.coverage,
        "match: coverage by the frame": len(document.terms[frame].intersection(question.terms)) / len(question.terms),
        "match: coverage by the sentence": share(0, 0),
        "match: coverage by two sentences": share(1, 0),
        "match: coverage by the passage": share(8, 8),
        "match: words in the question's order": len(
            _pairs(question.terms) & _pairs(content_stems(frame.sentence.tokens))
        )
        / len(question.terms)
        * 3,
        "match: predicate in the sentence": bool(
            question.predicates & document.sentence_terms[frame.sentence.position]
        ),
        "match: has the last word": question.terms[-1] in document.terms[frame],
        "match: log length of the sentence": log(len(frame.sentence.tokens)),
        "match: has the predicate": match.has_predicate,
        "match: has the participants": match.has_participants,
        "match: negation agrees": frame.is_negated == question.is_negated,
        "match: is a clause": _is_clause(frame),
        "match: is quoted": frame.quotation is not None,
        f"{question.asks}: match is {frame.kind}": 1,
    }


def _clause_features(match: Match, frame: Frame, tokens: list[Token]) -> Features:
    lemmas = [token.lemma for token in tokens if token.deprel != "punct"]
    auxiliaries = {token.lemma for token in tokens if token.deprel == "aux" and token.head == frame.position}
    return {
        f"is {frame.kind}": 1,
        f"is {frame.head.deprel if _is_clause(frame) else 'embedded'}": 1,
        f"opens with {lemmas[0] if lemmas[0] in OPENERS else 'another word'}": 1,
        "same sentence": frame.sentence is match.frame.sentence,
        "sentences away": abs(frame.sentence.position - match.frame.sentence.position),
        "same agent": frame.agent == match.frame.agent,
        "is negated": frame.is_negated,
        "is quoted": frame.quotation is not None,
        "is perfect": "have" in auxiliaries,
        "has a modal": bool(auxiliaries - {"be", "do", "have"}),
        "has I or you": not {"i", "my", "you", "your"}.isdisjoint(lemmas),
        "is in a question": "?" in frame.sentence.text,
    }
