"""Tell direct speech from other uses of quotation marks: titles, nicknames, terms and scare quotes."""

import re

from prag.text.paragraphs import Paragraph, has_words
from prag.text.quotes import Quote

_REGULAR_VERBS = """
    add admit agree announce answer argue ask assent assert beg bellow bark blurt boast breathe call chant chuckle
    command comment complain conclude confess continue croak declare demand drawl echo ejaculate enquire entreat exclaim
    explain falter gasp giggle groan growl grumble grunt hiss holler howl implore inquire insist interject interpose
    interrupt joke laugh moan mumble murmur muse mutter observe offer order pant persist plead ponder pray proceed
    promise protest pursue quote recall reflect rejoin remark repeat respond resume retort return roar scold scream
    shout shriek sigh snap snarl sneer sob squeak squeal stammer state suggest text urge venture wail warn whimper whine
    whisper wonder yell
""".split()
_OTHER_FORMS = """
    say says saying said sez quoth tell tells telling told cry cries crying cried reply replies replying replied
    think thinks thinking thought speak speaks speaking spoke sing sings singing sang write writes writing wrote
    begin begins began queried
""".split()
SPEECH_VERBS = frozenset(
    [*_OTHER_FORMS]
    + [verb + ending for verb in _REGULAR_VERBS for ending in ("", "s")]
    + [stem + ending for v in _REGULAR_VERBS for stem in (v.removesuffix("e"), v + v[-1]) for ending in ("ed", "ing")]
)
# Right before a quote, these make it a name or a mention.
NAMING_WORDS = frozenset(
    """a an the this his her their its my your our of as to in on for from by at is are be called call calls calling
    named name titled entitled labelled labeled marked word words term phrase title sign inscription""".split()
)
NAMING_VERBS = frozenset("call calls called calling name named nicknamed dubbed christened".split())
INSCRIPTION_WORDS = frozenset(
    "sign signs label notice motto inscription inscribed engraved printed written read".split()
)
SPEAKERS_WORDS = frozenset("i me my we us our you your thou thee thy oh yes no please".split())
WORD = re.compile(r"[^\W\d_]+")
CLAUSE_END = re.compile(r"""[.!?]["'”’)]*\s(?<!Mr\.\s)(?<!Mrs\.\s)(?<!Dr\.\s)|\n\n""")
REACH = 120  # how far from a quote its speech verb is looked for, in characters


def select_speech(text: str, paragraphs: list[Paragraph], quotes: list[Quote]) -> list[tuple[int, Quote]]:
    """The quotes that are direct speech, each with the number of its quotation, from 1."""
    speech: list[tuple[int, Quote]] = []
    number, previous, was_speech = 0, None, False
    for quote in quotes:
        paragraph = paragraphs[quote.paragraph]
        follows = previous is not None and previous.end >= max(paragraph.start, quote.start - REACH)
        lead_start = previous.end + 1 if previous and follows else max(paragraph.start, quote.start - REACH)
        lead = text[lead_start : quote.start - quote.is_opened]
        tail = text[quote.end + 1 : min(paragraph.end, quote.end + REACH)]
        inner = text[quote.start : quote.end].strip().strip("_*")
        carries_on = quote.is_continued and was_speech
        was_speech = has_words(inner) and (carries_on or _is_speech(quote, lead, inner, tail, follows and was_speech))
        if was_speech:
            number += not carries_on
            speech.append((number, quote))
        previous = quote
    return speech


def _is_speech(quote: Quote, lead: str, inner: str, tail: str, follows_speech: bool) -> bool:
    """`lead` is the text before the quote, back to the previous one; `tail` is the text after it."""
    if not quote.is_opened:
        return True
    lead = CLAUSE_END.split(lead + " ")[-1].rstrip().rstrip("_*([ ")
    before = WORD.findall(lead.lower())
    after = WORD.findall(re.split(r"""[.;:("“‘]|\n\n""", tail.replace("Mr.", "").replace("Mrs.", ""))[0].lower())[:5]
    words = WORD.findall(inner)
    ending = inner.rstrip("\"'”’_*) ")[-1:]
    is_punctuated = ending in ".,!?;:…-—–" or not quote.is_closed
    is_capitalised = not words or words[0][0].isupper()
    is_title = len(words) > 1 and all(word[0].isupper() for word in words if len(word) > 3) and ending not in "!?"
    is_personal = not SPEAKERS_WORDS.isdisjoint(word.lower() for word in words)
    is_utterance = ending in "!?" or (is_personal and len(words) > 2) or (len(words) > 6 and not is_title)
    has_verb_before = not SPEECH_VERBS.isdisjoint(before) or "went on" in lead
    has_verb_after = not SPEECH_VERBS.isdisjoint(after)
    is_tagged = has_verb_after and (tail[:1] == "," or after[0] in SPEECH_VERBS or after[0] in ("he", "she", "i"))

    if not before:  # the quote opens its sentence
        return is_punctuated or is_tagged or is_utterance or not after or follows_speech
    if not (is_personal or follows_speech or ending in "!?") and not INSCRIPTION_WORDS.isdisjoint(before[-4:]):
        return len(words) > 12
    if lead[-1] in ",:;-—–)":  # it is introduced, or resumes after a speech tag or an aside
        if is_tagged and ending == "," and not SPEECH_VERBS.isdisjoint(after[:2]):
            return True
        if follows_speech or (is_utterance and (is_capitalised or has_verb_before or inner[0] in "-—")):
            return True
        if before[-1] in NAMING_WORDS and before[-1] not in SPEECH_VERBS:
            return False
        return (has_verb_before and (is_capitalised or is_punctuated)) or (
            is_capitalised and is_punctuated and not is_title and (lead[-1] != "," or has_verb_after or ending == ".")
        )
    if before[-1] in NAMING_WORDS or (before[-1] != "out" and not NAMING_VERBS.isdisjoint(before[-3:])):
        return is_capitalised and ending in "!?" and is_personal and not is_title
    if not SPEECH_VERBS.isdisjoint(before[-2:]):
        return (is_capitalised and not is_title) or (is_utterance and (is_personal or before[-1] in SPEECH_VERBS))
    return is_utterance and is_punctuated and (is_capitalised or follows_speech)
