"""Varies treebank sentences the way real text varies: typography, case, stops and quoted speech."""

from random import Random

from prag.parsing.conllu import Word

PAST = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin"
SPEECH_VERBS = ["said"] * 8 + (
    "asked cried replied answered whispered shouted thought exclaimed continued added called muttered sighed".split()
)
ADVERBS = "softly angrily again quietly sadly eagerly sternly".split()
PRONOUNS = {
    "he": "Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs",
    "she": "Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs",
    "I": "Case=Nom|Number=Sing|Person=1|PronType=Prs",
}
LONGEST_SPEECH = 20


class Augmenter:
    def __init__(self, sentences: list[list[Word]], random: Random) -> None:
        self.random = random
        words = [word for sentence in sentences for word in sentence if word.form.isalpha()]
        self.nouns = [word for word in words if word.upos == "NOUN" and word.form.islower()]
        self.names = [word for word in words if word.upos == "PROPN" and word.form.istitle()]

    def __call__(self, words: list[Word]) -> list[Word]:
        chance = self.random.random
        if chance() < 0.08 and _is_speakable(words):
            words = self._as_speech(words)
        else:
            if chance() < 0.08:
                words = _without_stop(words)
            if chance() < 0.06:
                words = [word._replace(form=word.form.lower()) for word in words]
        return _typeset(words) if chance() < 0.3 else words

    def _as_speech(self, speech: list[Word]) -> list[Word]:
        """Treebanks of web text hardly show `"...," said the fox`, which fills every story."""
        root = 1 + [word.head for word in speech].index(0)
        mark = self.random.choice(['"', '"', "'"])
        quote = Word(mark, mark, "PUNCT", "", root + 1, "punct")
        quoted = [quote, *_shifted(speech, 1), quote]
        layout = self.random.random()
        if layout < 0.2:
            return quoted
        frame = self._frame(is_inverted=layout > 0.6)
        verb = 1 + [word.head for word in frame].index(0)
        if layout < 0.4:
            frame[0] = frame[0]._replace(form=frame[0].form[0].upper() + frame[0].form[1:])
            pause = self.random.choice(",,:")
            frame.append(Word(pause, pause, "PUNCT", "", verb, "punct"))
            return frame + _attached(_shifted(quoted, len(frame)), verb)
        if quoted[-2].form == ".":
            quoted[-2] = quoted[-2]._replace(form=",", lemma=",")
        frame.append(Word(".", ".", "PUNCT", "", verb, "punct"))
        return _attached(quoted, verb + len(quoted)) + _shifted(frame, len(quoted))

    def _frame(self, is_inverted: bool) -> list[Word]:
        kind = self.random.random()
        if kind < (0.15 if is_inverted else 0.6):
            pronoun = self.random.choice(list(PRONOUNS))
            subject = [Word(pronoun, pronoun, "PRON", PRONOUNS[pronoun], 0, "nsubj")]
        elif kind < 0.8 and self.random.random() < 0.5:
            subject = [self.random.choice(self.names)._replace(head=0, deprel="nsubj")]
        else:
            noun = self.random.choice(self.nouns if self.random.random() < 0.8 else self.names)
            article = Word("the", "the", "DET", "Definite=Def|PronType=Art", 2, "det")
            subject = [article, noun._replace(head=0, deprel="nsubj")]
        form = self.random.choice(SPEECH_VERBS)
        verb = Word(form, form, "VERB", PAST, 0, "root")
        position = 1 if is_inverted else len(subject) + 1
        subject = _attached(_shifted(subject, int(is_inverted)), position, "nsubj")
        frame = [verb, *subject] if is_inverted else [*subject, verb]
        if self.random.random() < 0.15:
            adverb = self.random.choice(ADVERBS)
            frame.append(Word(adverb, adverb, "ADV", "", position, "advmod"))
        return frame


def _is_speakable(words: list[Word]) -> bool:
    has_quotes = any(word.form in {'"', "'"} for word in words)
    return 1 < len(words) <= LONGEST_SPEECH and words[-1].form in {".", "?", "!"} and not has_quotes


def _shifted(words: list[Word], by: int) -> list[Word]:
    return [word._replace(head=word.head + by) if word.head else word for word in words]


def _attached(words: list[Word], head: int, deprel: str = "ccomp") -> list[Word]:
    return [word if word.head else word._replace(head=head, deprel=deprel) for word in words]


def _without_stop(words: list[Word]) -> list[Word]:
    is_leaf = len(words) > 1 and all(word.head != len(words) for word in words) and words[-1].head != 0
    return words[:-1] if is_leaf and words[-1].form in {".", "?", "!"} else words


def _typeset(words: list[Word]) -> list[Word]:
    is_open = {'"': False, "'": False}
    typeset = []
    for word in words:
        if word.form in is_open and word.upos == "PUNCT":
            form = {'"': "“”", "'": "‘’"}[word.form][is_open[word.form]]
            is_open[word.form] = not is_open[word.form]
        else:
            form = "—" if word.form == "--" else word.form.replace("'", "’")
        typeset.append(word._replace(form=form))
    return typeset
