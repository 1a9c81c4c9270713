"""Pair quotation marks.

A mark alone is ambiguous: ’ may close a quotation or end "the boys’", and " may open, close or mean inches.
So each mark gets a cost for opening, closing and being neither, from its neighbours, and a beam search finds
the cheapest reading of the whole document. The search is linear in the number of marks.
"""

import re
from dataclasses import dataclass
from typing import Any

from prag.text.paragraphs import Paragraph

# Every quotation mark, except an apostrophe inside a word.
MARK = re.compile(r"""["“”'‘’`](?<![^\W_]['‘’`](?=[^\W_]))""")
ELISION = re.compile(
    r"(?i:t(?:is|was|were|will|would|ain|wasn|isn|wouldn|il|ill)|e[mer]?|im|is|un|uns|ud|n|cause|cept|bout|round|way"
    r"|twixt|tween|neath|s?pose|specially|most|ere|ow|ad|ave|as|\d\ds?)\b(?!['’](?!\w))"
)
CLITIC = re.compile(r"(?i:s|t|d|m|ll|re|ve|ee)\b")
DROPPED_LETTER = re.compile(r"(?i:s|in|\b(?:o|an|th|t|wi|ol|d|y|i|a))$")
STYLES = {'"': "straight double", "'": "straight single", "`": "straight single"}
STYLES |= dict.fromkeys("“”", "curly double") | dict.fromkeys("‘’", "curly single")
DOUBLE, SINGLE = '"', "'"
STOPS, DASHES = ".,!?;:…", "-—–"

NEVER = 99.0
NESTED_IN_SAME_MARKS = 2.0
NEVER_CLOSED = 3.5
CARRIED_OVER = 1.0  # into the next paragraph, with no new opening mark
NEVER_OPENED = 4.5
OPENED_BEFORE_THE_TEXT = 3.0  # an excerpt may begin in mid-quotation
MAX_UNOPENED_LENGTH = 3000
MAX_DEPTH = 3
BEAM = 7.0

# For each stack of open marks, the cheapest way there: its cost, and its steps as a linked list, newest first.
Readings = dict[str, tuple[float, Any]]


@dataclass(slots=True)
class Quote:
    """The part of an outermost quotation that lies in one paragraph, marks excluded."""

    paragraph: int
    start: int
    end: int
    style: str
    is_opened: bool  # by a mark
    is_closed: bool = False
    is_continued: bool = False  # from the previous quote, which was not closed


def find_quotes(text: str, paragraphs: list[Paragraph]) -> list[Quote]:
    """The outermost quotes of a document, in order, whether or not they are speech."""
    if not MARK.search(text):
        return []
    if "``" in text or '"' in text:  # TeX and news wires type a double mark as two single ones
        text = re.sub(r"(?<=[.,!?])''(?!\w)", '"_', text.replace("``", '_"'))
    readings: Readings = {"": (0.0, None)}
    for index, paragraph in enumerate(paragraphs):
        marks = [] if paragraph.is_heading else list(MARK.finditer(text, paragraph.start, paragraph.end))
        families = {_family(mark[0]) for mark in marks if mark.start() - paragraph.start < MAX_UNOPENED_LENGTH}
        readings = _enter_paragraph(readings, index, paragraph, families)
        for mark in marks:
            readings = _read_mark(readings, mark.start(), _family(mark[0]), _costs(text, mark.start(), paragraph))
    _, steps = min(((cost + NEVER_CLOSED * len(stack), steps) for stack, (cost, steps) in readings.items()), key=_cost)
    return _quotes_from(steps, text, paragraphs)


def _cost(reading: tuple[float, Any]) -> float:
    return reading[0]


def _family(mark: str) -> str:
    return DOUBLE if mark in '"“”' else SINGLE


def _costs(text: str, at: int, paragraph: Paragraph) -> tuple[float, float, float]:
    """The costs of reading the mark at `at` as an opening one, a closing one and neither."""
    mark = text[at]
    left = text[max(paragraph.start, at - 8) : at].rstrip("_*")
    right = text[at + 1 : min(paragraph.end, at + 12)].lstrip("_*")
    before, after = left[-1:] or " ", right[:1] or " "
    starts_words = after not in STOPS + ")]" or right.startswith(("…", "..", ". ."))
    could_open = not after.isspace() and not before.isalnum() and (after.isalnum() if before in STOPS else starts_words)
    could_close = not before.isspace() and before not in "([“‘" and not after.isalnum()
    if _family(mark) == SINGLE:
        return _single_costs(mark, left, right, could_open, could_close)
    if before.isdigit() and mark != "“":  # inches
        return NEVER, 0.5, 0.0
    if could_open != could_close:
        is_against_shape = mark == ("”" if could_open else "“")
        if could_open:
            return (1.0, 2.0, 5.0) if is_against_shape else (0.0, 7.0 if before.isspace() else 1.0, 6.0)
        return (2.0, 1.0, 5.0) if is_against_shape else (7.0, 0.0, 2.9 if before.isalnum() else 5.0)
    if mark != '"':
        return (0.0, 7.0, 6.0) if mark == "“" else (7.0, 0.0, 5.0)
    if not left.strip() or not right.strip():
        return (0.0, 7.0, 5.0) if right.strip() else (7.0, 0.0, 5.0)
    if (left.rstrip()[-1] == ":" and right.lstrip()[0].isupper()) or after in STOPS:
        return (2.0, 0.0, 4.0) if after in STOPS else (0.0, 2.0, 4.0)
    return 0.5, 0.5, 4.0


def _single_costs(mark: str, left: str, right: str, could_open: bool, could_close: bool) -> tuple[float, float, float]:
    last = left.rstrip()[-1:]
    follows_word = last.isalnum()
    if could_open and not could_close:
        if mark == "’":
            return 3.0, NEVER, 0.0
        if ELISION.match(right):
            return 2.5 if follows_word else 1.5, NEVER, 0.0
        is_lower = right[0].islower()
        return (0.5, NEVER, 1.2 if is_lower and follows_word else 2.0) if follows_word or is_lower else (0, NEVER, 5.0)
    if could_close and not could_open:
        if not follows_word:
            return NEVER, 0.0, 4.6
        return (NEVER, 0.7, 0.0) if last.isdigit() or DROPPED_LETTER.search(left) else (NEVER, 0.0, 1.5)
    if mark != "'":
        return (NEVER, 0.0, 1.0 if follows_word else 3.0) if mark == "’" else (0.0, NEVER, 3.0)
    # Spaced on both sides, as in tokenised text.
    if DROPPED_LETTER.search(left.rstrip()) or ELISION.match(right.lstrip()) or CLITIC.match(right.lstrip()):
        return 1.2, 1.2, 0.0 if follows_word else 1.0
    if not left.strip() or not right.strip():
        return (0.0, NEVER, 4.0) if right.strip() else (NEVER, 0.0, 4.0)
    if follows_word:
        return 0.5, 0.5, 2.0
    return (0.3, 0.7, 4.0) if right.lstrip()[0].isupper() else (0.7, 0.3, 4.0)


def _offer(readings: Readings, stack: str, cost: float, steps: Any) -> None:
    if stack not in readings or cost < readings[stack][0]:
        readings[stack] = cost, steps


def _enter_paragraph(readings: Readings, index: int, paragraph: Paragraph, families: set[str]) -> Readings:
    entered: Readings = {}
    for stack, (cost, steps) in readings.items():
        _offer(entered, "", cost + NEVER_CLOSED * len(stack), (steps, "paragraph", index))
        if stack and not paragraph.is_heading and not paragraph.is_new_turn:
            _offer(entered, stack, cost + CARRIED_OVER, (steps, "carry", index))
    cost, steps = entered[""]
    for family in sorted(families):
        _offer(entered, family, cost + (NEVER_OPENED if index else OPENED_BEFORE_THE_TEXT), (steps, "assume", index))
    return entered


def _read_mark(readings: Readings, at: int, family: str, costs: tuple[float, float, float]) -> Readings:
    to_open, to_close, to_ignore = costs
    limit = min(readings.values(), key=_cost)[0] + BEAM
    following: Readings = {}
    for stack, (cost, steps) in readings.items():
        if cost > limit:
            continue
        _offer(following, stack, cost + to_ignore, steps)
        is_inside_same = stack[-1:] == family
        if to_open < NEVER:
            if len(stack) < MAX_DEPTH:
                nesting = NESTED_IN_SAME_MARKS * is_inside_same
                _offer(following, stack + family, cost + to_open + nesting, steps if stack else (steps, "open", at))
            if stack == family:  # the closing mark was forgotten
                _offer(following, stack, cost + to_open + NEVER_CLOSED + 1, (steps, "open", at))
        if to_close < NEVER and family in stack:
            outer = stack[: stack.rindex(family)]
            skipped = NEVER_CLOSED * (len(stack) - len(outer) - 1)
            _offer(following, outer, cost + to_close + skipped, steps if outer else (steps, "close", at))
    return following


def _quotes_from(steps: Any, text: str, paragraphs: list[Paragraph]) -> list[Quote]:
    actions = []
    while steps:
        steps, action, place = steps
        actions.append((action, place))
    quotes: list[Quote] = []
    index = 0
    for action, place in reversed(actions):
        if action not in ("open", "close"):
            index = place
        paragraph = paragraphs[index]
        unclosed = quotes[-1] if quotes and not quotes[-1].is_closed else None
        if action == "open":
            quote = Quote(index, place + 1, paragraph.end, STYLES[text[place]], is_opened=True)
            if unclosed and unclosed.paragraph == index:
                unclosed.end = place
            elif unclosed and unclosed.paragraph == index - 1 and place <= paragraph.start + 1:
                quote.is_continued = unclosed.style == quote.style and not paragraph.is_new_turn
            quotes.append(quote)
        elif action == "close":
            quotes[-1].end, quotes[-1].is_closed = place, True
            quotes[-1].style = quotes[-1].style or STYLES[text[place]]
        elif action == "carry":
            quotes.append(Quote(index, paragraph.start, paragraph.end, quotes[-1].style, False, is_continued=True))
        elif action == "assume":
            quotes.append(Quote(index, paragraph.start, paragraph.end, "", is_opened=False))
    return quotes
