import pytest
from prag.text.splitting import Row, split_document

BODY = "THE HEN\r\n\r\nA hen laid\r\nan egg.\r\n\r\n[Illustration: A HEN]\r\n\r\n* * *\r\n\r\nIt hatched.\r\n\r\n"
NEW_STYLE = (
    "The Project Gutenberg EBook of Hens\r\n\r\n*** START OF THIS PROJECT GUTENBERG EBOOK\r\nHENS ***\r\n\r\n"
    f"Produced by A. Typist\r\nand others\r\n\r\n{BODY}End of Project Gutenberg's Hens\r\n\r\n"
    "*** END OF THIS PROJECT GUTENBERG EBOOK HENS ***\r\n\r\nTerms follow."
)
OLD_STYLE = (
    "Project Gutenberg Etext Hens\r\n\r\n***START**THE SMALL PRINT!**START***\r\nTerms.\r\n"
    f"*END THE SMALL PRINT! Ver.1*END*\r\n\r\nScanned by A. Typist\r\n\r\n{BODY}End Project Gutenberg's Hens\r\n"
)


def outline(text, layout="txt"):
    return [(s["section"], s["section_title"], s["text"]) for s in split_document([Row(text)], layout)]


def headings(text):
    return [s["text"] for s in split_document([Row(text)], "txt") if s["is_heading"]]


@pytest.mark.parametrize("book", [NEW_STYLE, OLD_STYLE])
def test_gutenberg_header_and_licence_are_left_out(book):
    sentences = split_document([Row(book)], "txt")
    assert [sentence["text"] for sentence in sentences] == ["THE HEN", "A hen laid an egg.", "It hatched."]
    assert sentences[1]["start_offset"] == book.index("A hen")


def test_a_text_that_mentions_gutenberg_is_kept():
    assert len(outline("Produced by friends.\n\nProject Gutenberg has many books.")) == 2


def test_headings_open_sections():
    assert outline("It begins.\n\nCHAPTER I\n\nThe Storm\n\nIt rained.\n\n\nTHE TALE OF\nMR. MOLE\n\nHe dug.") == [
        (1, None, "It begins."),
        (2, "CHAPTER I The Storm", "CHAPTER I"),
        (2, "CHAPTER I The Storm", "The Storm"),
        (2, "CHAPTER I The Storm", "It rained."),
        (3, "THE TALE OF MR. MOLE", "THE TALE OF MR. MOLE"),
        (3, "THE TALE OF MR. MOLE", "He dug."),
    ]


def test_a_contents_page_is_one_section():
    listed = outline("CONTENTS\n\nTHE HEN\n\nTHE OX\n\nTHE ELK\n\n\nTHE HEN\n\nShe laid.")
    assert [section for section, _, _ in listed] == [1, 1, 1, 1, 2, 2]
    assert [text for _, _, text in outline("CONTENTS\n\nHen\nOx\nElk\nEel")] == ["CONTENTS", "Hen", "Ox", "Elk", "Eel"]


@pytest.mark.parametrize(
    "line", ["HELP!", '"NO"', "Poor Tom.", "Dear Ann", "Part one of the plan failed.", "Yours truly,\n\nAnn Lee"]
)
def test_short_lines_that_are_no_headings(line):
    assert headings(f"It was late.\n\n{line}\n\nNobody came.") == []


def test_an_open_quotation_ends_at_a_heading():
    sentences = split_document([Row('"Wait.\n\nCHAPTER II\n\nIt rained.')], "txt")
    assert [sentence["quote_state"] for sentence in sentences] == ["whole", "none", "none"]


def test_unwrapped_lines_are_paragraphs():
    text = "The road went on" + " and on" * 20 + '.\n"Stop," said Al.\n"No," said Bo.'
    assert [sentence["paragraph"] for sentence in split_document([Row(text)], "txt")] == [1, 2, 3]


def test_markdown():
    text = (
        "---\ntitle: Notes\n---\n# Plan #\nWe meet\nat two.\n\n```sh\n# no heading\n\nls\n```\n\n"
        "Jobs\n----\n- Buy milk\n- [ ] Call Al\n\n<!-- draft -->\n> Be on\n> time."
    )
    assert outline(text, "md") == [
        (1, "Plan", "Plan"),
        (1, "Plan", "We meet at two."),
        (2, "Jobs", "Jobs"),
        (2, "Jobs", "Buy milk"),
        (2, "Jobs", "Call Al"),
        (2, "Jobs", "Be on time."),
    ]
