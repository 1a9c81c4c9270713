"""Split one document: markup, then paragraphs, quotation marks, speech and sentences, in that order."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypedDict

from prag.text.markup import without_gutenberg, without_markdown
from prag.text.paragraphs import (
    Paragraph,
    Span,
    cell_paragraphs,
    collapse,
    has_words,
    lines_of,
    markdown_paragraphs,
    plain_paragraphs,
    section_titles,
)
from prag.text.quotes import Quote, find_quotes
from prag.text.sentences import meant_line_ends, split_sentences, trimmed
from prag.text.speech import select_speech

ROW_BREAK = "\n\n"


class Row(NamedTuple):
    """A table's row, or the whole of a text file."""

    text: str
    paragraph: str | None = None
    speaker: str | None = None


class Speech(TypedDict):
    start_offset: int  # within the sentence's text
    end_offset: int
    quotation: int
    source_start: int  # within the row
    source_end: int
    quote_style: str


class Sentence(TypedDict):
    row_index: int  # from 1
    paragraph: int
    section: int
    section_title: str | None
    is_heading: bool
    text: str
    start_offset: int  # within the row
    end_offset: int
    quote_state: str
    speech: list[Speech]


def split_document(rows: Sequence[Row], layout: str = "table", keep_rows_whole: bool = False) -> list[Sentence]:
    """The sentences of a document whose layout is 'txt', 'md' or 'table'. None runs from one row into the next."""
    # One string for all rows lets a quotation run across them.
    text = re.sub(r"\r(?!\n)|[\f\u2028\u2029]", "\n", ROW_BREAK.join(row.text for row in rows))
    row_starts = [0, *accumulate(len(row.text) + len(ROW_BREAK) for row in rows)]
    keep_rows_whole = keep_rows_whole and layout == "table"
    if layout == "table":
        paragraphs = _table_paragraphs(text, rows, row_starts, keep_rows_whole)
    elif layout == "md":
        paragraphs = markdown_paragraphs(text := without_markdown(text))
    else:
        paragraphs = plain_paragraphs(text := without_gutenberg(text))
    titles = section_titles(text, paragraphs)
    speech = select_speech(text, paragraphs, find_quotes(text, paragraphs))
    speech_spans = [(quote.start, quote.end) for _, quote in speech]

    sentences: list[Sentence] = []
    section, title, last_quotation = 0, None, 0
    for index, paragraph in enumerate(paragraphs):
        if index == 0 or index in titles:
            section, title = section + 1, titles.get(index)
        for row, piece in _row_pieces(text, paragraph, row_starts):
            is_whole = keep_rows_whole or paragraph.is_heading
            spans = [piece] if is_whole else _split_piece(text, piece, paragraph, speech_spans, layout)
            for start, end in spans:
                quotes = _overlapping(speech, speech_spans, start, end)
                spoken, narration = _locate_speech(text, start, end, quotes, row_starts[row])
                if not spoken or has_words(narration):
                    state = "framed" if spoken else "none"
                else:
                    state = "continued" if quotes[0][0] == last_quotation or not quotes[0][1].is_opened else "whole"
                last_quotation = spoken[-1]["quotation"] if spoken else last_quotation
                sentences.append(
                    Sentence(
                        row_index=row + 1,
                        paragraph=index + 1,
                        section=section,
                        section_title=title,
                        is_heading=paragraph.is_heading,
                        text=collapse(text[start:end]),
                        start_offset=start - row_starts[row],
                        end_offset=end - row_starts[row],
                        quote_state=state,
                        speech=spoken,
                    )
                )
    return sentences


def _table_paragraphs(text: str, rows: Sequence[Row], row_starts: list[int], keep_rows_whole: bool) -> list[Paragraph]:
    """Each row opens a paragraph, unless it has the previous row's `paragraph` and `speaker`."""
    paragraphs: list[Paragraph] = []
    previous = None
    for row, start in zip(rows, row_starts, strict=False):
        found = cell_paragraphs(text, start, start + len(row.text))
        if not found:
            continue
        if keep_rows_whole and len(found) > 1:
            found = [Paragraph(found[0].start, found[-1].end)]
        found[0].is_new_turn = previous is not None and row.speaker != previous.speaker
        is_same = previous is not None and row.paragraph is not None and row.paragraph == previous.paragraph
        if is_same and not (found[0].is_new_turn or found[0].is_heading or paragraphs[-1].is_heading):
            paragraphs[-1].end = found.pop(0).end
        paragraphs += found
        previous = row
    return paragraphs


def _row_pieces(text: str, paragraph: Paragraph, row_starts: list[int]) -> Iterator[tuple[int, Span]]:
    """The part of a paragraph in each of its rows."""
    for row in range(bisect_right(row_starts, paragraph.start) - 1, bisect_right(row_starts, paragraph.end - 1)):
        start, end = trimmed(text, max(paragraph.start, row_starts[row]), min(paragraph.end, row_starts[row + 1]))
        if start < end:
            yield row, (start, end)


def _split_piece(text: str, piece: Span, paragraph: Paragraph, speech: list[Span], layout: str) -> list[Span]:
    is_cell = layout == "table"
    line_ends = meant_line_ends(text, *piece, is_cell)
    if paragraph.is_list:
        line_ends = [end for _, end in lines_of(text, *piece)[:-1]]
    return split_sentences(text, *piece, speech, line_ends, is_cell)


def _overlapping(speech: list[tuple[int, Quote]], spans: list[Span], start: int, end: int) -> list[tuple[int, Quote]]:
    first = bisect_right(spans, start, key=lambda span: span[1])
    return speech[first : bisect_right(spans, end - 1, key=lambda span: span[0])]


def _locate_speech(
    text: str, start: int, end: int, quotes: list[tuple[int, Quote]], row_start: int
) -> tuple[list[Speech], str]:
    """A sentence's speech, placed in its collapsed text and in its row; and the narration that is left."""
    spoken: list[Speech] = []
    narration, done, length = "", start, 0
    for number, quote in quotes:
        begin, stop = trimmed(text, max(start, quote.start), min(end, quote.end))
        if begin >= stop:
            continue
        narration += text[done:begin]
        offset = length + len(re.sub(r"\s+", " ", text[done:begin]))
        done, length = stop, offset + len(collapse(text[begin:stop]))
        spoken.append(
            Speech(
                start_offset=offset,
                end_offset=length,
                quotation=number,
                source_start=begin - row_start,
                source_end=stop - row_start,
                quote_style=quote.style,
            )
        )
    return spoken, narration + text[done:end]
