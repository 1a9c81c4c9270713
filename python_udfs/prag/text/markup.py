"""Blank out what is not the author's prose. Blanking keeps every other character at its offset."""

import re

GUTENBERG_START = re.compile(
    r"^[ *]*(?:START OF (?:TH(?:IS|E) )?PROJECT GUTENBERG[^*]{0,300}\*+|END\W+THE SMALL PRINT.*)", re.I | re.M
)
GUTENBERG_END = re.compile(r"^[ *]*End (?:of )?(?:th(?:e|is) )?Project Gutenberg", re.I | re.M)
GUTENBERG_CREDIT = re.compile(
    r"\s*(?:(?:This )?e-?(?:text|book) (?:was )?)?(?:produced|prepared|scanned|transcribed) (?:by|from)(?:.*\S.*\n)+",
    re.I,
)
ILLUSTRATION = re.compile(r"\[Illustration[^\[\]]{0,500}\]")
MAX_HEADER_LENGTH = 30_000

FRONT_MATTER = re.compile(r"\A---[ \r]*\n\w[\w-]*:.*?\n(?:---|\.\.\.)[ \r]*$", re.S | re.M)
CODE_BLOCK = re.compile(r"^ {0,3}(`{3,}|~{3,})[^`\n]*\n.*?(?:^ {0,3}\1|\Z)", re.S | re.M)
COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.S)
BLOCK_QUOTE_MARK = re.compile(r"^ {0,3}>[> ]*", re.M)


def without_gutenberg(text: str) -> str:
    """Blank a Project Gutenberg header, credit, illustration tags and licence, in the old style or the new."""
    starts = list(GUTENBERG_START.finditer(text, 0, MAX_HEADER_LENGTH)) if "utenberg" in text[:5000].lower() else []
    end = GUTENBERG_END.search(text, starts[0].end() if starts else 0)
    if not starts and not end:
        return text
    stop = end.start() if end else len(text)
    start = max((match.end() for match in starts if match.end() <= stop), default=0)
    if starts and (credit := GUTENBERG_CREDIT.match(text, start, min(stop, start + 1000))):
        start = credit.end()
    return "\n" * start + ILLUSTRATION.sub(_blank, text[start:stop])


def without_markdown(text: str) -> str:
    """Blank front matter, fenced code, comments and the marks of block quotes."""
    for pattern in (FRONT_MATTER, CODE_BLOCK, COMMENT, BLOCK_QUOTE_MARK):
        text = pattern.sub(_blank, text)
    return text


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", match[0])
