"""Find where the sentences of a paragraph end."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from prag.text.paragraphs import Span, lines_of
from prag.text.speech import SPEECH_VERBS

MAX_SENTENCE_LENGTH = 1500

EMOJI = r"[\U0001F300-\U0001FAFF☀-➿]"
STOP = re.compile(
    rf"""(?P<stop>
        [.!?…](?<![.!?…]{{2}})[.!?…]*+(?:\ \.(?![\w.])){{0,8}}+  # with any spaced ellipsis
        | [-—](?=["'”’])                                         # speech that breaks off
        | [:;]-?[)D](?<=\ ..)(?=\ [A-Z])                         # a smiley in place of a stop
    )
    (?P<closers>["'”’)\]_*]*+)
    (?:\ (?:[:;=]-?[()DP]|{EMOJI}(?:{EMOJI}|[\ufe0f\u200d])*+)(?!\S))?  # a smiley after it
    (?=\s++(?P<openers>[^\w\s]{{0,4}}_?\ ?)(?P<next>\S))""",
    re.X,
)
CHAT_OPENER = re.compile(r"(?i:hi|hello|hey|thanks?|great|ok|okay|yes|no|sorry|perfect|good)\b")
LAST_WORD = re.compile(r"[\w.&'’]*$")
TITLES = frozenset(
    """mr mrs ms mx dr prof st mt messrs mme mlle rev hon capt col gen lt lieut sgt maj cpl adm gov sen rep pres supt fr
    vs v cf viz e.g i.e eg ie approx esp incl attn""".split()
)
BEFORE_NUMBERS = frozenset(
    "no nos vol p pp ch chap fig sec art ext tel ref ca c jan feb mar apr jun jul aug sep sept oct nov dec".split()
)
ABBREVIATIONS = frozenset(
    """etc inc ltd co corp bros jr sr esq dept ave blvd rd ft lb lbs oz hr hrs min mins yr yrs al govt appt acct misc
    jan feb apr aug sept oct nov dec mon tue tues thu thur thurs fri &c ph.d""".split()
)
ITEM_NUMBER = re.compile(r":\s(?:\d{1,2}|[IVX]{1,5}|(?i:p\.?s|n\.b))$")
INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")
# After an abbreviation, only a word that is seldom capitalised in mid-sentence shows that a new one begins.
SENTENCE_OPENERS = frozenset(
    """The A An I It He She We They You This That These Those There Here But And So If When What Why How Where Who Then
    Now In On At As For My Our Your His Her Their Please Thanks Thank Can Could Would Is Are Do Does Did Let However
    Also Or After All No Yes Not Some""".split()
)
FIRST_WORD = re.compile(r"[^\W\d_]+(?![\w.])")
SPEECH_TAG = re.compile(
    r"\s+(?P<subject>(?:(?:Mrs?|Ms|Dr|St)\.\s+|[A-Z][\w'’-]*\s+){1,3})(?:\w+ly\s+|had\s+|would\s+)?(?P<verb>[a-z]+)"
    r"""(?P<new_speech>[^.!?"“‘]{0,40}[,:]\s+["'“‘][A-Z])?"""
)
NOT_NAMES = SENTENCE_OPENERS - {"I"}

LIST_MARK = re.compile(r"(?:[-*•·–]|\(?(?:\d{1,2}|[a-z])[.)])[ \t]+\S")
MAIL_HEADER = re.compile(r"(?:From|To|Cc|Bcc|Subject|Date|Sent): ")
GREETING = re.compile(
    r"(?i:hi|hello|hey|dear|greetings|good (?:morning|afternoon|evening))(?:,? [\w.'’-]+){0,3}[,:]"
    r"|(?i:hi|hello|hey)(?: (?:[A-Z]\w+|all|team|there|everyone))?"
)
SIGN_OFF = re.compile(
    r"(?i:(?:(?:all the|kind|kindest|warm|warmest|best|many|with|yours) )?"
    r"(?:regards|wishes|thanks|best|cheers|sincerely|faithfully|truly|love|yours|thank you)(?: again| in advance)?),?"
)
UNFINISHED_LINE = re.compile(r"(?:[,;-]|\b(?:a|an|the|and|or|but|of|to|in|on|at|by|for|with|from|that|is|was))$")
NARROWEST_WRAP = 50
WEAK_BOUNDARIES = [re.compile(pattern) for pattern in (r"[.!?;]\S?\s", r"[:—]\s|--\s|\n\s*\n", r",\S?\s", r"\s")]


def split_sentences(
    text: str, start: int, end: int, speech: list[Span], line_ends: list[int], is_cell: bool
) -> list[Span]:
    """The sentences of `text[start:end]`, given its direct speech and the line ends that stop a sentence."""
    sentences: list[Span] = []
    for begin, stop in pairwise([start, *line_ends, end]):
        for cut in [*_stops(text, begin, stop, speech, is_cell), stop]:
            sentences += _within_limit(text, *trimmed(text, begin, cut))
            begin = cut
    return sentences


def trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    return end - len(piece.lstrip()), start + len(piece.rstrip())


def meant_line_ends(text: str, start: int, end: int, is_cell: bool) -> list[int]:
    """The line ends that are not hard wraps: around list items, mail headers, greetings and sign-offs."""
    spans = lines_of(text, start, end)
    if len(spans) < 2:
        return []
    lines = [text[begin:stop] for begin, stop in spans]
    width = max(NARROWEST_WRAP, *map(len, lines))
    is_item = [bool(LIST_MARK.match(line) or MAIL_HEADER.match(line)) for line in lines]
    if sum(is_item) < 2:  # one such line may be a wrap before a dash or a number
        is_item = [item and lines[index - 1].endswith(":") for index, item in enumerate(is_item)]
    signature = next(
        (index for index in range(max(0, len(lines) - 6), len(lines) - 1) if _signs_off(lines, index)), None
    )
    is_chat = lines[0][0].islower() and (is_cell or lines[-1][-1].isalnum())
    ends = []
    for index, (line, following) in enumerate(pairwise(lines)):
        is_meant = (
            is_item[index + 1]
            or (index == 0 and GREETING.fullmatch(line))
            or (signature is not None and index + 1 >= signature)
        )
        if not is_meant and (is_chat or ((is_cell or is_item[index]) and not following[0].islower())):
            # A wrap would have put the next word on this line if it had fitted.
            had_room = len(line) + len(following.split(None, 1)[0]) + 1 < width or len(line) > 100
            is_meant = had_room and not UNFINISHED_LINE.search(line[-6:]) and not _is_title(line.rsplit(None, 1)[-1])
        if is_meant:
            ends.append(spans[index][1])
    return ends


def _signs_off(lines: list[str], index: int) -> bool:
    follows_sentence = index == 0 or lines[index - 1][-1] in ".!?)" or lines[index][0].isupper()
    return follows_sentence and bool(SIGN_OFF.fullmatch(lines[index])) and len(lines[index + 1].split()) <= 4


def _is_title(word: str) -> bool:
    return word.lower().removesuffix(".") in TITLES


def _stops(text: str, start: int, end: int, speech: list[Span], is_cell: bool) -> Iterator[int]:
    while end > start and not text[end - 1].isalnum():  # what has no word stays with the last sentence
        end -= 1
    for match in STOP.finditer(text, start, end):
        index = bisect_right(speech, (match.start(), len(text))) - 1
        is_spoken = index >= 0 and match.start() < speech[index][1]
        if _ends_sentence(text, match, start, is_spoken, is_cell):
            yield match.end()
            start = match.end()


def _ends_sentence(text: str, match: re.Match[str], start: int, is_spoken: bool, is_cell: bool) -> bool:
    stop, closers, openers, following = match.group("stop", "closers", "openers", "next")
    so_far = text[max(start, match.start() - 200) : match.start()].lstrip()
    if not so_far or not (following.isalnum() or openers):
        return False
    if stop == "." and not closers and _is_abbreviation(text, match, so_far):
        return False
    if following.islower():
        if openers.strip() or closers or is_spoken or ".." in stop or stop[-1] in " …" or " " in stop:
            return False
        # Books run on after "and lo!"; in chat a stop is a stop.
        is_clause = stop != "!" or len(so_far.rpartition(",")[2].split()) > 2 or CHAT_OPENER.match(so_far)
        return stop == "." or so_far[0].islower() or (is_cell and bool(is_clause))
    if closers and stop != ".":
        if not is_spoken and closers[-1] in ")]":
            return "(" not in so_far[1:]
        return not _is_speech_tag(text, match.end())
    return True


def _is_abbreviation(text: str, match: re.Match[str], so_far: str) -> bool:
    """Whether this full stop belongs to an abbreviation, an initial or an item's number, and the sentence goes on."""
    word = LAST_WORD.search(so_far[-12:])[0].lstrip(".'’_")  # type: ignore[index]  # the pattern always matches
    lower = word.lower()
    if lower in BEFORE_NUMBERS and match["next"].isdigit():
        return True
    if ITEM_NUMBER.search(so_far[-12:] if len(so_far) > 6 else f": {so_far}"):
        return True
    if lower in TITLES and lower != "st":
        return True
    if lower == "st" or lower in ABBREVIATIONS or (INITIALS.fullmatch(word.lstrip("0123456789")) and word != "I"):
        next_word = FIRST_WORD.match(text, match.start("next"))
        is_letter = len(word) == 1 and word.islower()  # chat's "u" and "k" are words
        return not (is_letter or match["openers"].strip("( ") or (next_word and next_word[0] in SENTENCE_OPENERS))
    return False


def _is_speech_tag(text: str, at: int) -> bool:
    """Whether a name and a speech verb follow, as in `"Is it far?" Mary asked.`"""
    tag = SPEECH_TAG.match(text, at, at + 160)
    if not tag or tag["new_speech"] or tag["subject"].split()[0] in NOT_NAMES:
        return False
    return tag["verb"] in SPEECH_VERBS or text.startswith("went on", tag.start("verb"))


def _within_limit(text: str, start: int, end: int) -> Iterator[Span]:
    """Cut an overlong sentence at the strongest boundary in the second half of each allowed stretch."""
    while end - start > MAX_SENTENCE_LENGTH:
        cut = limit = start + MAX_SENTENCE_LENGTH
        for pattern in WEAK_BOUNDARIES:
            if found := list(pattern.finditer(text, start + MAX_SENTENCE_LENGTH // 2, limit)):
                cut = found[-1].end()
                break
        yield trimmed(text, start, cut)
        start = cut
        while text[start].isspace():
            start += 1
    if start < end:
        yield start, end
