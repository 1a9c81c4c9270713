"""Lemmas from a word and its tag: a table of exceptions, then suffix rules, both counted in a treebank."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path

from prag.parsing.conllu import Word

LONGEST_SUFFIX = 5
INFLECTIONS = ("Number=Plur", "Degree=Cmp", "Degree=Sup")
# Verbs of older prose that web text lacks.
OLDER_VERBS = (
    "wept:weep crept:creep swept:sweep knelt:kneel dwelt:dwell leapt:leap dreamt:dream smelt:smell spelt:spell "
    "spilt:spill leant:lean bade:bid bidden:bid forbade:forbid smote:smite smitten:smite slew:slay slain:slay "
    "strode:stride strove:strive trod:tread trodden:tread sprang:spring sprung:spring sank:sink sunk:sink sang:sing "
    "sung:sing rang:ring swam:swim shrank:shrink flung:fling clung:cling swung:swing stung:sting wrung:wring "
    "slunk:slink spun:spin spat:spit shone:shine shook:shake awoke:awake woke:wake arose:arise wove:weave "
    "swore:swear sworn:swear tore:tear bore:bear borne:bear stole:steal froze:freeze rode:ride hid:hide slid:slide "
    "fled:flee sped:speed bled:bleed crept:creep beheld:behold befell:befall besought:beseech forsook:forsake "
    "withdrew:withdraw bent:bend lent:lend dug:dig wound:wind ground:grind lain:lie quoth:say spake:speak "
    "hath:have hast:have hadst:have doth:do dost:do didst:do art:be wert:be shalt:shall wilt:will canst:can"
)


@dataclass
class Lemmatizer:
    exceptions: dict[str, str]  # "kind word" to lemma
    rules: dict[str, list[tuple[int, str]]]  # "kind suffix" to letters cut and added, commonest first
    known: dict[str, int]  # how often a word is a lemma

    @classmethod
    def train(cls, words: list[Word]) -> "Lemmatizer":
        lemmas: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for word in words:
            if word.lemma != "_" and word.upos != "PROPN" and ("Typo" not in word.feats or word.upos == "AUX"):
                lemmas[_kind(word.upos, word.feats), _plain(word.form)][_plain(word.lemma)] += 1
        commonest = {key: counts.most_common(1)[0][0] for key, counts in lemmas.items()}
        edits: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
        for (kind, form), lemma in commonest.items():
            stem = next(n for n in range(len(form), -1, -1) if lemma.startswith(form[:n]))
            for length in range(len(form) - stem, min(len(form), LONGEST_SUFFIX) + 1):
                if kind.endswith("+") and form.isalpha() and length and form != lemma:
                    edits[f"{kind} {form[-length:]}"][len(form) - stem, lemma[stem:]] += 1
        rules = {key: [edit for edit, n in counts.most_common(4) if n > 1] for key, counts in edits.items()}
        known = Counter(lemma for (kind, _), lemma in commonest.items() if lemma.isalpha() and kind[:4] != "NUM")
        lemmatizer = cls({}, {key: found for key, found in rules.items() if found}, dict(known))
        older = dict(pair.split(":") for pair in OLDER_VERBS.split())
        irregular = {
            f"{k} {form}": lemma for (k, form), lemma in commonest.items() if lemmatizer._by_rule(k, form) != lemma
        }
        lemmatizer.exceptions = {f"VERB+ {form}": lemma for form, lemma in older.items()} | irregular
        return lemmatizer

    @classmethod
    def load(cls, path: Path) -> "Lemmatizer":
        return cls(**json.loads(path.read_text(encoding="utf-8")))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), sort_keys=True, separators=(",", ":")), encoding="utf-8")

    def lemma(self, form: str, upos: str, feats: str) -> str:
        if upos == "PROPN":
            return form
        kind, plain = _kind(upos, feats), _plain(form)
        lemma = self.exceptions.get(f"{kind} {plain}") or self._by_rule(kind, plain)
        return "I" if lemma == "i" and upos == "PRON" else lemma

    def _by_rule(self, kind: str, form: str) -> str:
        """The longest suffix decides, unless a shorter one gives a known lemma."""
        candidates = [
            form[: len(form) - cut] + added
            for length in range(min(len(form) - 1, LONGEST_SUFFIX), 0, -1)
            for cut, added in self.rules.get(f"{kind} {form[-length:]}", ())
            if not _cuts_into_stem(form, cut, added)
        ]
        known = (candidate for candidate in candidates if candidate in self.known and len(candidate) > 2)
        return next(known, candidates[0] if candidates else form)


def _cuts_into_stem(form: str, cut: int, added: str) -> bool:
    """By the rules of doubling, "hopped" is "hop", but "growled" is not "grow", nor "stared" "star"."""
    ending = next((ending for ending in ("ed", "ing", "er", "est") if form.endswith(ending)), None)
    if not ending or added:
        return False
    stem = form[: -len(ending)]
    if cut != len(ending) + 1:
        return cut == len(ending) and bool(re.fullmatch("[^aeiou]+[aeiou][^aeiouwxy]", stem))
    return len(stem) < 4 or stem[-1] != stem[-2] or (stem[-1] in "lsfz" and len(stem) < 6)


def _plain(form: str) -> str:
    return form.lower().replace("’", "'")


def _kind(upos: str, feats: str) -> str:
    """The part of speech, with + where the word is inflected."""
    if upos == "VERB":
        is_inflected = any(mark in feats for mark in ("Tense=Past", "VerbForm=Part", "VerbForm=Ger", "Sing|Person=3"))
    else:
        is_inflected = upos in {"NOUN", "ADJ", "ADV"} and any(mark in feats for mark in INFLECTIONS)
    return upos + "+" * is_inflected
