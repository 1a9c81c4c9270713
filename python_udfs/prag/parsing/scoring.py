"""Scores parses against a treebank: gold tokens, with punctuation and label subtypes counted."""

from prag.parsing.conllu import Word
from prag.parsing.parser import Parser
from prag.parsing.training import grammatical_features


def parser_scores(parser: Parser, gold: list[list[Word]]) -> dict[str, float]:
    parsed = parser.parse_words([[word.form for word in words] for words in gold])
    pairs = [pair for sentences in zip(parsed, gold, strict=True) for pair in zip(*sentences, strict=True)]
    hits = {
        "upos": sum(ours.upos == theirs.upos for ours, theirs in pairs),
        "feats": sum(ours.feats == grammatical_features(theirs.feats) for ours, theirs in pairs),
        "lemma": sum(ours.lemma == theirs.lemma for ours, theirs in pairs),
        "uas": sum(ours.head == theirs.head for ours, theirs in pairs),
        "las": sum((ours.head, ours.deprel) == (theirs.head, theirs.deprel) for ours, theirs in pairs),
    }
    return {name: round(100 * count / len(pairs), 2) for name, count in hits.items()}
