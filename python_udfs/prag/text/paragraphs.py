"""Find paragraphs, tell headings among them, and group them into sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

BLOCK = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")
LINE = re.compile(r"\S(?:[^\n]*\S)?")
ENDS_SENTENCE = re.compile(r"""[.!?…:]["'”’)_*]*$""")
MAX_WRAPPED_LINE = 120  # a longer line was not hard-wrapped, so its neighbours' line ends are the author's

NUMBER = (
    r"(?:\d{1,3}|[IVXLC]{1,8}|(?i:(?:the )?(?:(?:twenty|thirty|forty|fifty)[- ])?(?:one|two|three|four|five|six|seven"
    r"|eight|nine|ten|eleven|twelve|\w+teen(?:th)?|twenty|thirty|forty|fifty|first|second|third|fourth|fifth|sixth"
    r"|seventh|eighth|ninth|tenth|last)))\b"
)
LABEL = rf"(?i:chapter|book|part|volume|act|scene|stave|letter|section) {NUMBER}"
LABELLED_HEADING = re.compile(rf"{LABEL}(?:[.:]?|\s*[.:—–-]+\s*\S.*|\s+[A-Z].*)")
BARE_LABEL = re.compile(rf"(?:{LABEL}|\d{{1,3}}|[IVXLC]{{1,8}})[.:]?")
MINOR_WORDS = frozenset(
    "a an and as at but by for from in into of on or that the to upon who with de la le von is was his her".split()
)
SALUTATION = re.compile(r"(?i:dear|hi|hello|hey)\b")
MAX_HEADING_LENGTH = 120

HASH_HEADING = re.compile(r"#{1,6}[ \t]+(.*?\S)(?:[ \t]+#+)?")
UNDERLINE = re.compile(r"={2,}|-{2,}")
BULLET = re.compile(r"(?:[-*+]|\d{1,3}[.)])[ \t]+(?:\[[ xX]\] +)?(?=\S)")

Span = tuple[int, int]


@dataclass(slots=True)
class Paragraph:
    start: int
    end: int
    is_heading: bool = False
    is_list: bool = False  # each line stands alone
    is_new_turn: bool = False  # another speaker's, so no quotation runs on into it


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def collapse(text: str) -> str:
    return " ".join(text.split())


def lines_of(text: str, start: int, end: int) -> list[Span]:
    return [line.span() for line in LINE.finditer(text, start, end)]


def cell_paragraphs(text: str, start: int, end: int) -> list[Paragraph]:
    """The paragraphs of one table cell. Capitals there are more often a shout than a title."""
    spans = [span for lines in _blocks(text, start, end) for span in _unwrapped(text, lines)]
    return [Paragraph(*span, is_heading=_is_labelled(text[slice(*span)])) for span in spans]


def plain_paragraphs(text: str) -> list[Paragraph]:
    """The paragraphs of a .txt file; rules such as `* * *` are none."""
    paragraphs: list[Paragraph] = []
    for lines in _blocks(text, 0, len(text)):
        first_line = text[slice(*lines[0])]
        if len(lines) > 2 and BARE_LABEL.fullmatch(first_line) and _is_labelled(first_line):
            paragraphs.append(Paragraph(*lines.pop(0), is_heading=True))
        for start, end in _unwrapped(text, lines):
            if has_words(text[start:end]):
                previous = paragraphs[-1] if paragraphs else None
                is_heading = end - start < 2 * MAX_HEADING_LENGTH and _is_heading(text, start, end, previous)
                is_list = previous is not None and _is_contents(text, previous) and not is_heading
                paragraphs.append(Paragraph(start, end, is_heading, is_list and text[end - 1] not in "!?"))
    return paragraphs


def markdown_paragraphs(text: str) -> list[Paragraph]:
    """The paragraphs of a Markdown file: each heading, list item and table row is one, without its mark."""
    paragraphs: list[Paragraph] = []
    for lines in _blocks(text, 0, len(text)):
        current: Paragraph | None = None
        for start, end in lines:
            if end - start < 1000 and (heading := HASH_HEADING.fullmatch(text, start, end)):
                paragraphs.append(Paragraph(*heading.span(1), is_heading=True))
                current = None
            elif current and UNDERLINE.fullmatch(text, start, end):
                current.is_heading = current.end - current.start <= MAX_HEADING_LENGTH
                current = None
            elif (bullet := BULLET.match(text, start, end)) or not current or text[start] == "|":
                current = Paragraph(bullet.end() if bullet else start, end)
                paragraphs.append(current)
            else:
                current.end = end
    return [paragraph for paragraph in paragraphs if has_words(text[paragraph.start : paragraph.end])]


def section_titles(text: str, paragraphs: list[Paragraph]) -> dict[int, str]:
    """The title of each section, by the index of its first paragraph.

    A section opens at the heading right above prose, or at the label above that ("CHAPTER I" / "The Storm").
    Other headings in a run, as on a title or contents page, share one section.
    """
    names = {index: collapse(text[p.start : p.end]) for index, p in enumerate(paragraphs) if p.is_heading}
    titles: dict[int, str] = {}
    for index, name in names.items():
        is_above_prose = index + 1 not in names and index + 1 < len(paragraphs)
        if is_above_prose and BARE_LABEL.fullmatch(names.get(index - 1, "")) and not BARE_LABEL.fullmatch(name):
            titles[index - 1] = f"{names[index - 1]} {name}"
        elif is_above_prose or (index - 1 not in names and (index == 0 or index + 1 in names)):
            titles[index] = name
    return titles


def _blocks(text: str, start: int, end: int) -> Iterator[list[Span]]:
    """The lines of each stretch between blank lines."""
    for block in BLOCK.finditer(text, start, end):
        yield lines_of(text, *block.span())


def _unwrapped(text: str, lines: list[Span]) -> Iterator[Span]:
    """One paragraph for hard-wrapped lines; else one for each line that ends a sentence."""
    start = lines[0][0]
    if max(end - begin for begin, end in lines) > MAX_WRAPPED_LINE:
        for (begin, end), (following, _) in pairwise(lines):
            if ENDS_SENTENCE.search(text, max(begin, end - 6), end) and not text[following].islower():
                yield start, end
                start = following
    yield start, lines[-1][1]


def _is_labelled(block: str) -> bool:
    if len(block) > MAX_HEADING_LENGTH or not block[0].isupper():
        return False
    name = collapse(block)
    is_title = name[-1] not in ".!?" or name.split()[0].isupper() or _is_title_case(name)
    return bool((BARE_LABEL.fullmatch(name) and " " in name) or (is_title and LABELLED_HEADING.fullmatch(name)))


def _is_contents(text: str, paragraph: Paragraph) -> bool:
    return paragraph.is_heading and text[paragraph.start : paragraph.end].lower().rstrip(".:").endswith("contents")


def _is_title_case(name: str) -> bool:
    words = re.findall(r"[^\W\d_][\w'’-]*", name)
    return bool(words) and words[0][0].isupper() and all(word[0].isupper() or word in MINOR_WORDS for word in words)


def _is_heading(text: str, start: int, end: int, previous: Paragraph | None) -> bool:
    name = collapse(text[start:end]).strip("_*= ")
    if len(name) > MAX_HEADING_LENGTH or text.count("\n", start, end) > 2 or SALUTATION.match(name):
        return False
    if _is_labelled(name) or BARE_LABEL.fullmatch(name):
        return True
    if not name[0].isalnum() or name[-1] in ",;-—" or not (name.isupper() or _is_title_case(name)):
        return False
    is_set_off = previous is None or text.count("\n", previous.end, start) > 2
    if ENDS_SENTENCE.search(name):  # "HELP!" and "Poor Tom." are sentences, unless capitals are set off as a title
        return name.isupper() and is_set_off and name[-1] != "!"
    # After "Yours truly," or "the label read:" comes a name or an inscription.
    if previous and not is_set_off and not previous.is_heading and text[previous.end - 1] not in ".!?\"'”’)_":
        return False
    return is_set_off or name.isupper() or ("\n" not in text[start:end] and bool(text[end : end + 200].strip()))
